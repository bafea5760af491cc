#include "app/core/exporter.hpp"

#include <algorithm>

#include "app/jobs/replay_requests.hpp"
#include "app/jobs/requests.hpp"
#include "formats/link.hpp"
#include "support/text.hpp"

namespace uncover::app {

std::string file_stem(std::string name) {
  std::ranges::replace_if(name, [](char byte) { return std::string_view("/\\:*?\"<>|").contains(byte); }, '_');
  if (name.starts_with('.')) name.front() = '_';
  std::string stem;
  constexpr std::size_t most_bytes = 120;
  for (std::string_view rest = name; !rest.empty() && stem.size() < most_bytes;)
    append_utf8(stem, take_character(rest));
  return stem;
}

void Exporter::offer_file(const std::string& name, ByteView bytes, std::string_view remark) {
  const Result<std::string> saved = host_.save_file(name, bytes);
  saved ? notices_.show({sentences({*saved, remark})}) : notices_.error(saved.error());
}

void Exporter::export_board(formats::Format format, const std::string& name, const records::StoredLayout& layout) {
  const formats::FormatInfo& info = formats::info(format);
  const bool drops_start = layout.start && !info.keeps_start;
  const auto hand_over = [this, file_name = file_stem(name).append(info.extension),
                          drops_start](const Result<std::string>& text) {
    if (!text) return notices_.error(text.error());
    offer_file(
        file_name, bytes_of(*text),
        drops_start ? tr("This format leaves out the start cell. From another, the board may need a guess.") : "");
  };
  store_.large_layouts().complete(layout, [=, this](Result<records::StoredLayout> whole) {
    if (!whole) return notices_.error(whole.error());
    job_.start(WriteRequest{format, std::move(*whole), name, host_.site_address()}, hand_over);
  });
}

void Exporter::export_replay(formats::Format format, const std::string& name, replay::Recording recording) {
  job_.start(
      WriteReplayRequest{format, std::move(recording)},
      [this, file_name = file_stem(name).append(formats::info(format).extension)](const Result<std::string>& file) {
        file ? offer_file(file_name, bytes_of(*file)) : notices_.error(file.error());
      });
}

std::string Exporter::address_of(const Route& route) const {
  const std::string site = host_.site_address();
  return site.substr(0, site.find('#')) + route.fragment();
}

void Exporter::copy(const std::string& text, const std::string& copied, const std::string& failed,
                    const std::string& file_name) {
  host_.copy_text(text, [=, this](bool done) {
    if (done) return notices_.show({copied});
    notices_.show({.text = failed, .error = true, .action_label = tr("Save a file"), .action = [=, this] {
                     offer_file(file_name, bytes_of(text));
                   }});
  });
}

void Exporter::share(const std::string& text, const std::string& copied, const std::string& failed,
                     const std::string& file_name) {
  host_.share_text(text, [=, this](bool offered) {
    if (!offered) copy(text, copied, failed, file_name);
  });
}

void Exporter::copy_route(const Route& route, const std::string& copied) {
  copy(address_of(route), copied, tr("The link could not be put on the clipboard."), "uncover-link.txt");
}

void Exporter::copy_link(const std::string& name, const records::StoredLayout& layout) {
  const auto offer_instead = [this, name, layout](std::string why, formats::Format format) {
    const auto save = [this, name, layout, format] { export_board(format, name, layout); };
    notices_.show({.text = std::move(why), .error = true, .action_label = tr("Save a file"), .action = save});
  };
  // Not a job: WebKit lets a page write to the clipboard only in the turn of the click.
  store_.large_layouts().open(layout, [this, name, offer_instead](const Result<SharedLayout>& mines) {
    if (!mines) return notices_.error(mines.error());
    const Result<std::string> link = formats::write_link(**mines, {.name = name, .site = host_.site_address()});
    if (!link) return offer_instead(worded(link.error()), formats::Format::tatham);
    host_.copy_text(std::string(trim(*link)), [this, offer_instead](bool copied) {
      if (!copied) return offer_instead(tr("The link could not be put on the clipboard."), formats::Format::link);
      notices_.show({tr("Link copied. It holds the board and its name, not your email.")});
    });
  });
}

}  // namespace uncover::app
