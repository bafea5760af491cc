#include "app/boards/board_form.hpp"

#include <algorithm>

#include "app/boards/shelf.hpp"
#include "app/jobs/requests.hpp"

namespace uncover::app {
namespace {

using records::Purpose;

std::string message_of(const Result<std::string>& checked) { return checked ? "" : checked.error().message; }

/// A corner of the board at the same density, small enough to make at every keystroke.
BoardSpec sample_of(BoardSpec spec) {
  const Size size{std::min(spec.size.width, 48), std::min(spec.size.height, 32)};
  return {size, static_cast<int>(std::int64_t{spec.mines} * size.cells() / spec.size.cells())};
}

}  // namespace

BoardForm::BoardForm(Services services) : preview(services.host), services_(services), job_(services.host) { edited(); }

void BoardForm::recall() {
  if (email.empty()) email = services_.settings.text(setting::email);
}

void BoardForm::edited() {
  failure_.clear();
  // The name and the email are not faulted while they are first being typed.
  if (!name_error.empty()) name_error = message_of(records::check_name(name));
  if (!email_error.empty()) email_error = message_of(records::check_email(email));
  const auto spec = records::check_spec(size, Purpose::keeping);
  size_errors = spec ? records::SpecFields{} : spec.error();
  if (spec && *spec != previewed_) {
    const BoardSpec sample = sample_of(*spec);
    preview.show(std::make_shared<const Layout>(*generate(sample, sample.size.middle(), FirstClick::safe, 1)));
  }
  previewed_ = spec ? std::optional(*spec) : std::nullopt;
}

bool BoardForm::submit(Purpose purpose) {
  purpose_ = purpose;
  failure_.clear();
  const auto checked_name = records::check_name(name);
  const auto checked_email = records::check_email(email);
  const auto spec = records::check_spec(size, no_guess ? Purpose::playing : purpose);
  name_error = message_of(checked_name);
  email_error = message_of(checked_email);
  size_errors = spec ? records::SpecFields{} : spec.error();
  if (!checked_name || !checked_email || !spec) return false;

  services_.settings.set_text(setting::email, *checked_email);
  const GenerateRequest request{*spec, spec->size.middle(), services_.settings.first_click(), no_guess,
                                services_.host.entropy()};
  job_.start(request, [this, board_name = *checked_name, owner = *checked_email](Result<records::StoredLayout> layout) {
    if (!layout) {
      failure_ = layout.error().message;
      return;
    }
    const Id id = add_board(services_, board_name, owner, std::move(*layout));
    name.clear();

    if (purpose_ == Purpose::keeping) mark_shown(services_, id);
    services_.router.go(Route::to(purpose_ == Purpose::keeping ? Page::board : Page::play_board, id));
  });
  return true;
}

void CustomGameForm::toggle() {
  open = !open;
  const auto last = Route{Page::new_game, services_.settings.text(setting::custom_board)}.spec();
  if (!last || std::exchange(recalled_, true)) return;
  size = {std::to_string(last->size.width), std::to_string(last->size.height), std::to_string(last->mines)};
}

bool CustomGameForm::submit() {
  const auto spec = records::check_spec(size, Purpose::playing);
  errors = spec ? records::SpecFields{} : spec.error();
  if (!spec) return false;
  const Route route = Route::to_new_game(*spec);
  services_.settings.set_text(setting::custom_board, route.argument);
  services_.router.go(route);
  return true;
}

}  // namespace uncover::app
