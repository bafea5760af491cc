#include "platform/web/web_host.hpp"

#include <emscripten/html5.h>
#include <unistd.h>

#include <cmath>

#include "app/jobs/jobs.hpp"
#include "base/text.hpp"
#include "platform/web/bridge/shell.hpp"

namespace uncover::platform {
namespace {

using shell::Reply;

/// The IDBFS mounts, between a pull and a push.
class MountedFolder final : public app::Folder {
 public:
  std::uint64_t version(const std::string& name) override {
    return static_cast<std::uint64_t>(shell::call("fileVersion", name));
  }
  Result<Bytes> read(const std::string& name) override {
    shell::call("readFile", name);
    return shell::take_result();
  }
  Result<void> write(const std::string& name, ByteView bytes) override {
    shell::call("writeFile", name, {}, bytes);
    return {};
  }
  Result<void> remove(const std::string& name) override {
    shell::call("removeFile", name);
    return {};
  }
};

std::string storage_trouble(const std::string& cause) {
  if (cause == "full") return tr("This browser's storage is full. Make room in Settings, or save a backup there.");
  if (cause == "blocked") return tr("This browser blocks storage for this site.");
  if (cause == "silent") return tr("This browser's storage does not answer.");
  // iOS's own message says to refresh the page, which could lose what is not saved.
  if (cause == "lost")
    return tr("This browser has lost touch with its storage. Save a backup in Settings, then reload the page.");
  return tr("This browser's storage cannot be used ({cause}).", {{"cause", cause}});
}

Result<Bytes> stored_bytes(Reply reply) {
  Result<Bytes> outcome = shell::outcome_of(reply);
  if (!outcome) return fail(storage_trouble(outcome.error().message));
  return outcome;
}

Result<void> success_of(Reply reply) {
  if (const Result<Bytes> outcome = stored_bytes(reply); !outcome) return std::unexpected(outcome.error());
  return {};
}

std::unexpected<Error> not_loaded() {
  return fail(tr("A part of Uncover did not load. Check your connection, and try again."));
}

Result<Bytes> downloaded(Reply reply) {
  Result<Bytes> outcome = shell::outcome_of(reply);
  if (!outcome) return not_loaded();
  return outcome;
}

/// A job's own errors are inside its bytes. These are the worker's.
Result<Bytes> worked_out(Reply reply) {
  Result<Bytes> outcome = shell::outcome_of(reply);
  if (outcome) return outcome;
  return outcome.error().message == "unloaded" ? not_loaded()
                                               : fail(tr("The work was cut short, perhaps for lack of memory."));
}

std::string text_from(const char* handler) {
  shell::call(handler);
  return shell::take_text();
}

double token_for(shell::Callback callback) { return shell::expect(std::move(callback)); }

}  // namespace

std::int64_t WebHost::now() { return static_cast<std::int64_t>(emscripten_date_now()); }

double WebHost::uptime() { return emscripten_performance_now(); }

int WebHost::utc_offset(std::int64_t time) {
  return static_cast<int>(shell::call("utcOffset", {}, {static_cast<double>(time)}));
}

std::uint64_t WebHost::entropy() {
  std::uint64_t bits = 0;
  getentropy(&bits, sizeof bits);
  return bits;
}

void WebHost::after(double milliseconds, std::function<void()> call) {
  shell::call("after", {}, {token_for([call = std::move(call)](Reply, double) { call(); }), milliseconds});
}

void WebHost::redraw() { shell::call("redraw"); }

bool WebHost::visible() { return shell::call("visible") != 0; }

void WebHost::read_asset(const std::string& name, std::function<void(Result<Bytes>)> done) {
  shell::call("readAsset", name,
              {token_for([done = std::move(done)](Reply reply, double) { done(downloaded(reply)); })});
}

bool WebHost::has_all_code() { return shell::call("hasAllCode") != 0; }

void WebHost::load_all_code(const std::function<void(Result<void>)>& done) {
  shell::call("loadAllCode", {},
              {token_for([done](Reply reply, double) { done(downloaded(reply).transform([](const Bytes&) {})); })});
}

int WebHost::start_job(Bytes request, app::JobListener listener) {
  const double in_background = listener.urgency == app::Urgency::background ? 1 : 0;
  const int token = shell::expect([listener = std::move(listener)](Reply reply, double share) {
    reply == Reply::step ? listener.progress(share) : listener.done(worked_out(reply));
  });
  const double deals = app::is_dealing_job(request) ? 1 : 0;
  shell::call("startJob", {}, {static_cast<double>(token), deals, in_background}, request);
  return token;
}

void WebHost::cancel_job(int job) {
  shell::forget(job);
  shell::call("cancelJob", {}, {static_cast<double>(job)});
}

void WebHost::show_route(const std::string& fragment, bool replace) {
  shell::call(replace ? "replaceRoute" : "pushRoute", fragment);
}

std::string WebHost::system_languages() { return text_from("systemLanguages"); }

std::string WebHost::asked_language() { return text_from("askedLanguage"); }

void WebHost::drop_asked_language() { shell::call("dropAskedLanguage"); }

void WebHost::language_changed(std::string_view tag) {
  shell::call("setLanguage", tag);
  // The script fills its places, which keeps the labels of a whole board out of each frame's message.
  shell::call("setCellLabel", tr("Row {row}, column {column}: {face}"));
}

void WebHost::tell_parent(const std::string& message) { shell::call("tellParent", message); }

std::string WebHost::site_address() { return text_from("siteAddress"); }

void WebHost::copy_text(const std::string& text, std::function<void(bool)> done) {
  shell::call("copyText", text,
              {token_for([done = std::move(done)](Reply reply, double) { done(reply == Reply::done); })});
}

void WebHost::share_text(const std::string& text, std::function<void(bool)> done) {
  if (shell::call("canShare") == 0) return done(false);
  shell::call("shareText", text,
              {token_for([done = std::move(done)](Reply reply, double) { done(reply == Reply::done); })});
}

Result<std::string> WebHost::save_file(const std::string& name, ByteView bytes) {
  shell::call("saveFile", name, {}, bytes);
  return tr("{name} is in your downloads.", {{"name", name}});
}

Result<std::string> WebHost::save_picture(const std::string& name, int width, int height, ByteView rgba) {
  shell::call("savePicture", name, {static_cast<double>(width), static_cast<double>(height)}, rgba);
  return tr("{name} is in your downloads.", {{"name", name}});
}

bool WebHost::pick_file() {
  shell::call("pickFile");
  return true;
}

void WebHost::play(const app::Signal& signal) {
  std::string pattern;
  for (const int milliseconds : signal.vibration) pattern += std::to_string(milliseconds) + ' ';
  shell::call("play", pattern, {app::Signal::sample_rate},
              {reinterpret_cast<const std::uint8_t*>(signal.sound.data()), signal.sound.size_bytes()});
}

void WebHost::transact(app::Reach reach, std::function<Result<void>(app::Folder&)> change, Done done) {
  // Stays a failure if the change is cut off, so that the outbox is kept.
  auto on_reply = [change = std::move(change), done = std::move(done),
                   changed = std::make_shared<Result<void>>(fail(tr("There is not enough memory.")))](Reply reply,
                                                                                                      double) {
    if (reply == Reply::step) {
      MountedFolder folder;
      *changed = change(folder);
    } else {
      done(reply == Reply::done ? *changed : success_of(reply));
    }
  };
  shell::call("transact", {}, {token_for(std::move(on_reply)), reach == app::Reach::everything ? 1.0 : 0.0});
}

void WebHost::write_large(app::Id id, ByteView bytes, Done done) {
  shell::call("writeLarge", records::to_hex(id),
              {token_for([done = std::move(done)](Reply reply, double) { done(success_of(reply)); })}, bytes);
}

void WebHost::read_large(app::Id id, std::function<void(Result<Bytes>)> done) {
  shell::call("readLarge", records::to_hex(id),
              {token_for([done = std::move(done)](Reply reply, double) { done(stored_bytes(reply)); })});
}

void WebHost::remove_large(app::Id id) { shell::call("removeLarge", records::to_hex(id)); }

void WebHost::list_large(std::function<void(const std::vector<app::Id>&)> done) {
  const auto on_reply = [done = std::move(done)](Reply reply, double) {
    constexpr std::size_t digits = 16;
    const Bytes names = shell::outcome_of(reply).value_or(Bytes{});
    std::vector<app::Id> ids;
    for (std::size_t at = 0; at < names.size(); at += digits) {
      if (const auto id = records::parse_id(text_of(names).substr(at, digits))) ids.push_back(*id);
    }
    done(ids);
  };
  shell::call("listLarge", {}, {token_for(on_reply)});
}

bool WebHost::write_journal(ByteView records) { return shell::call("writeJournal", {}, {}, records) != 0; }

Bytes WebHost::read_journals() {
  shell::call("readJournals");
  return shell::take_result();
}

bool WebHost::erases_when_unused() { return shell::call("erasesWhenUnused") != 0; }

float WebWindow::measure_line(std::string_view text, float size, bool bold) {
  return static_cast<float>(shell::call("measureLine", text, {size, bold ? 1.0 : 0.0}));
}

ui::SetLine WebWindow::draw_line(std::string_view text, float size, bool bold, ui::Colour colour) {
  const ui::Image image(static_cast<int>(std::ceil(measure_line(text, size, bold))) + 2,
                        static_cast<int>(std::ceil(size * ui::line_image_height)));
  const auto number = [](auto value) { return static_cast<double>(value); };
  shell::call(
      "drawLine", text,
      {size, number(bold), number(image.width), number(image.height), std::round(size * ui::line_image_baseline),
       number(colour.red), number(colour.green), number(colour.blue)});

  // A browser that resists fingerprinting falsifies a canvas that is read back, but not one that WebGL takes whole.
  ui::SetLine line = line_from(image);
  auto* texture = reinterpret_cast<SDL_Texture*>(line.texture->id());  // NOLINT(performance-no-int-to-ptr)
  if (SDL_GL_BindTexture(texture, nullptr, nullptr) == 0) {
    shell::call("uploadLine");
    SDL_GL_UnbindTexture(texture);
  } else {
    shell::call("readLine");
    SDL_UpdateTexture(texture, nullptr, shell::take_result().data(),
                      image.width * static_cast<int>(sizeof(ui::Colour)));
  }
  return line;
}

}  // namespace uncover::platform
