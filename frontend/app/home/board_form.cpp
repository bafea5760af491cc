#include "app/home/board_form.hpp"

#include <algorithm>

#include "app/jobs/requests.hpp"
#include "app/shelf/shelf.hpp"

namespace uncover::app {
namespace {

/// A corner of the board at the same density, small enough to make at every keystroke.
BoardSpec sample_of(BoardSpec spec) {
  const Size size{std::min(spec.size.width, 48), std::min(spec.size.height, 32)};
  return {size, static_cast<int>(std::int64_t{spec.mines} * size.cells() / spec.size.cells())};
}

}  // namespace

BoardForm::BoardForm(Services services, BoardDraft& typed)
    : draft(typed), preview(services.host), services_(services), job_(services.host) {
  recall();
  edited();
}

void BoardForm::recall() {
  if (draft.email.empty()) draft.email = services_.settings.text(setting::email);
}

void BoardForm::edited() {
  failure_.clear();
  // The name and the email are not faulted while they are first being typed.
  if (!name_error.empty()) name_error = fault_in(check_name(draft.name));
  if (!email_error.empty()) email_error = fault_in(check_email(draft.email));
  const auto spec = check_spec(draft.size, Purpose::keeping);
  size_errors = spec ? SpecFields{} : spec.error();
  if (spec && *spec != previewed_) {
    const BoardSpec sample = sample_of(*spec);
    preview.show(std::make_shared<const Layout>(*generate(sample, sample.size.middle(), FirstClick::safe, 1)));
  }
  previewed_ = spec ? std::optional(*spec) : std::nullopt;
}

bool BoardForm::submit(Purpose purpose, bool ordinary) {
  const bool fair = no_guess() && !ordinary;
  purpose_ = purpose;
  failure_.clear();
  const auto checked_name = check_name(draft.name);
  const auto checked_email = check_email(draft.email);
  const auto spec = check_spec(draft.size, fair && previewed_ ? Purpose::playing : purpose);
  name_error = fault_in(checked_name);
  email_error = fault_in(checked_email);
  size_errors = spec ? SpecFields{} : spec.error();
  if (!checked_name || !checked_email || !spec) return false;

  services_.settings.set_text(setting::email, *checked_email);
  const GenerateRequest request{*spec, spec->size.middle(),      services_.settings.first_click(),
                                fair,  services_.host.entropy(), services_.settings.grade()};
  job_.start(request, [this, board_name = *checked_name, owner = *checked_email](Result<records::StoredLayout> layout) {
    if (!layout) {
      failure_ = worded(layout.error());
      return;
    }
    const Id id = add_board(services_, board_name, owner, std::move(*layout));
    draft.name.clear();
    if (purpose_ == Purpose::keeping) mark_shown(services_, id);
    services_.router.go(Route::to(purpose_ == Purpose::keeping ? Page::board : Page::play_board, id));
  });
  return true;
}

}  // namespace uncover::app
