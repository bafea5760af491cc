#include "app/analysis/spec_form.hpp"

#include "uncover/solver.hpp"

namespace uncover::app {

void SpecForm::show(BoardSpec spec, int flags) {
  *this = {{std::to_string(spec.size.width), std::to_string(spec.size.height), std::to_string(spec.mines)},
           std::to_string(spec.mines - flags)};
}

std::optional<BoardSpec> SpecForm::check() {
  const auto spec = check_spec(typed, Purpose::keeping);
  left_error.clear();
  errors = spec ? SpecFields{.height = fault_in(check_solvable_size(spec->size))} : spec.error();
  return spec && errors.height.empty() ? std::optional(*spec) : std::nullopt;
}

std::optional<BoardSpec> SpecForm::check_left(BoardSpec spec, int flags) {
  const auto count = whole_number(tr("Mines left"), left, 0, spec.size.cells() - flags);
  left_error = fault_in(count);
  if (!count) return std::nullopt;
  typed.mines = std::to_string(*count + flags);
  return check();
}

}  // namespace uncover::app
