#include "app/program/importer.hpp"

#include <algorithm>

#include "app/cards/card_link.hpp"
#include "app/game/sharing.hpp"
#include "app/jobs/replay_requests.hpp"
#include "app/program/memory.hpp"
#include "app/shelf/backups.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/validation.hpp"
#include "records/backup.hpp"
#include "support/text.hpp"

namespace uncover::app {

Importer::Importer(Services services, Memory& memory)
    : services_(services),
      memory_(memory),
      job_(services.host),
      patience_(services.host),
      intake_(services, memory.intake) {}

bool Importer::accepts(const std::string& name, std::int64_t size) {
  if (size <= most_file_bytes) return true;
  services_.notices.error({tr("{name} has {size} bytes; the limit is {limit}.",
                              {{"name", in_quotes(name)}, {"size", size}, {"limit", most_file_bytes}})});
  return false;
}

void Importer::open(const std::string& name, std::string bytes) {
  services_.notices.dismiss_error();
  if (records::looks_like_backup(bytes_of(bytes))) return restore_backup(services_, bytes_of(bytes));
  if (is_config(bytes, services_.router.route().page)) return open_config(services_, memory_.card_draft, name, bytes);
  if (const auto route = name.empty() ? card_link_in(bytes) : std::nullopt) return services_.router.go(*route);
  if (const auto route = name.empty() ? route_in_shared_result(bytes) : std::nullopt)
    return services_.router.go(*route);
  // Most files open at once, and a notice for those would only flicker.
  constexpr double patience_ms = 400;
  patience_.start(patience_ms, [this, name] { say_that_it_takes_time(name); });
  if (std::ssize(bytes) > most_replay_bytes) return read_board(name, std::move(bytes));
  const ReplaysRequest request{bytes};
  job_.start(request, [this, name, bytes = std::move(bytes)](const Result<ReplaysRequest::Answer>& games) {
    if (!games || games->empty()) return read_board(name, bytes);
    patience_.stop();
    services_.notices.dismiss();
    services_.store.when_opened([=, this] { intake_.keep_one(name, bytes, *games); });
  });
}

void Importer::read_board(const std::string& name, std::string bytes) {
  const Result<void> fits = check_replay_size(std::ssize(bytes));
  job_.start(ReadRequest{std::move(bytes), is_analysing()}, [this, name, fits](Result<BoardFile> file) {
    patience_.stop();
    if (file && file->replay) file->warning = sentences({tr("Its moves were left out."), fault_in(fits)});
    if (file) return show(std::move(*file), name);
    const std::string what = name.empty() ? tr("The pasted text could not be opened.")
                                          : tr("{name} could not be opened.", {{"name", in_quotes(name)}});
    services_.notices.error({sentences({what, worded(file.error())})});
  });
}

void Importer::say_that_it_takes_time(const std::string& name) {
  services_.notices.show(
      {.text = name.empty() ? tr("Opening the pasted text…") : tr("Opening {name}…", {{"name", in_quotes(name)}}),
       .action_label = tr("Cancel"),
       .action = [this] { job_.cancel(); },
       .busy = true});
}

void Importer::show(BoardFile file, const std::string& name) {
  services_.notices.dismiss();
  if (!file.link.empty()) return services_.router.go(Route::parse(trim(file.link)));
  const bool is_named = file.name || !name.empty();
  file.name = usable_name(file.name.value_or(name.substr(0, name.rfind('.'))), tr("Imported board"));
  const bool is_position = !file.layout || (!file.readings.empty() && is_analysing()) ||
                           (file.position && std::ranges::any_of(file.position->faces, is_number));
  if (!is_position) {
    const std::string doubt =
        file.readings.empty() ? "" : tr("It could also be a position: for that, open it under Analyse.");
    return open_as_board(services_, *file.name, std::move(*file.layout), sentences({file.warning, doubt}));
  }
  if (!is_named) file.name.reset();
  memory_.file = std::move(file);
  services_.router.go({Page::position});
}

}  // namespace uncover::app
