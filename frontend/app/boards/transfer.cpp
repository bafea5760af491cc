#include "app/boards/transfer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/shelf.hpp"
#include "records/validation.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

/// A board's name without what file systems refuse.
std::string file_stem(std::string name) {
  std::ranges::replace_if(name, [](char byte) { return std::string_view("/\\:*?\"<>|").contains(byte); }, '_');
  if (name.starts_with('.')) name.front() = '_';
  std::string stem;
  constexpr std::size_t most_bytes = 120;
  for (std::string_view rest = name; !rest.empty() && stem.size() < most_bytes;)
    append_utf8(stem, take_character(rest));
  return stem;
}

}  // namespace

void offer_file(Services services, const std::string& name, ByteView bytes) {
  const Result<std::string> saved = services.host.save_file(name, bytes);
  saved ? services.notices.show({*saved}) : services.notices.error(saved.error());
}

void Transfer::read_link(const std::string& payload, std::function<void(Result<records::Board>)> done) {
  link_job_.start(ReadRequest{"#/s/" + payload}, [done = std::move(done)](Result<BoardFile> file) {
    if (!file) return done(std::unexpected(file.error()));
    if (!file->layout) return done(fail("This link holds no board."));
    done(records::Board{
        {.name = records::usable_name(file->name.value_or(""), "Shared board"), .layout = std::move(*file->layout)}});
  });
}

void Transfer::open(const std::string& file_name, std::string bytes) {
  job_.start(ReadRequest{std::move(bytes)}, [this, file_name](Result<BoardFile> file) {
    if (!file) {
      const std::string source = file_name.empty() ? "The pasted text" : in_quotes(file_name);
      return services_.notices.error({fmt::format("{} could not be opened. {}", source, file.error().message)});
    }
    services_.notices.dismiss();
    if (!file->link.empty()) return services_.router.go(Route::parse(trim(file->link)));
    opened_ = std::move(*file);
    opened_.name =
        records::usable_name(opened_.name.value_or(file_name.substr(0, file_name.rfind('.'))), "Imported board");
    if (opened_.replay) {
      const Result<void> reviewable = check_solvable_size(opened_.layout->spec.size);
      if (reviewable) return services_.router.go({Page::review});
      opened_.warning = "Its moves were left out. " + reviewable.error().message;
    }
    if (opened_.position && (!opened_.layout || std::ranges::any_of(opened_.position->faces, is_number))) {
      return services_.router.go({Page::position});
    }
    save_opened();
    opened_ = {};
  });
}

void Transfer::save_opened() {
  if (!opened_.layout) return;
  services_.router.go(Route::to(Page::board, import_board(services_, *opened_.name, *opened_.layout)));
  services_.notices.show(
      {opened_.warning.empty() ? "Saved to your boards." : "Saved to your boards. " + opened_.warning});
}

void Transfer::write(WriteRequest request, const std::function<void(Result<std::string>)>& done) {
  const records::StoredLayout layout = request.layout;
  auto with_mines = [this, request = std::move(request), done](Result<records::StoredLayout> whole) mutable {
    if (!whole) return services_.notices.error(whole.error());
    request.layout = std::move(*whole);
    request.site = services_.host.site_address();
    job_.start(request, done);
  };
  services_.store.large_layouts().complete(layout, std::move(with_mines));
}

void Transfer::export_board(formats::Format format, const std::string& name, const records::StoredLayout& layout,
                            std::vector<Event> log) {
  const std::string file_name = file_stem(name) + std::string(formats::info(format).extension);
  write({format, layout, std::move(log), name}, [this, file_name](const Result<std::string>& text) {
    text ? offer_file(services_, file_name, bytes_of(*text)) : services_.notices.error(text.error());
  });
}

void Transfer::copy_link(const std::string& name, const records::StoredLayout& layout) {
  const auto offer_instead = [this, name, layout](std::string why, formats::Format format) {
    services_.notices.show(
        {.text = std::move(why), .error = true, .action_label = "Save a file", .action = [this, name, layout, format] {
           export_board(format, name, layout);
         }});
  };
  write({.format = formats::Format::link, .layout = layout, .name = name},
        [this, offer_instead](const Result<std::string>& link) {
          if (!link) return offer_instead(link.error().message, formats::Format::tatham);
          services_.host.copy_text(std::string(trim(*link)), [this, offer_instead](bool copied) {
            if (!copied) return offer_instead("The link could not be put on the clipboard.", formats::Format::link);
            services_.notices.show({"Link copied. It holds the board and its name, not your email."});
          });
        });
}

}  // namespace uncover::app
