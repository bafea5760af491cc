#include "app/shelf/links.hpp"

#include "app/jobs/requests.hpp"
#include "app/text/validation.hpp"

namespace uncover::app {

void read_link(Job& job, const std::string& payload, std::function<void(Result<records::Board>)> done) {
  job.start(ReadRequest{"#/s/" + payload}, [done = std::move(done)](Result<BoardFile> file) {
    if (!file) return done(std::unexpected(file.error()));
    if (!file->layout) return done(fail(tr("This link holds no board.")));
    const std::string name = usable_name(file->name.value_or(""), tr("Shared board"));
    const Id id = records::content_id(records::encode(records::BoardData{.name = name, .layout = *file->layout}));
    done(records::Board{{.name = name, .layout = std::move(*file->layout)}, id});
  });
}

}  // namespace uncover::app
