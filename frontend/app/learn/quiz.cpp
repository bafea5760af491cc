#include "app/learn/quiz.hpp"

#include "app/text/words.hpp"

namespace uncover::app {

std::string Correction::title() const {
  return vetting.answer.certainty == Certainty::uncertain ? tr("That was not certain") : answer_title(vetting.answer);
}

std::string Correction::text() const {
  if (vetting.mines.empty()) return {};
  const Place risk{"risk", percent_text(vetting.answer.risk)};
  if (vetting.answer.certainty != Certainty::uncertain)
    return tr("It is so in every way that the mines can lie. Here is one of them.");
  return move.action == Action::flag
             ? tr("The mines could lie like this, and then your cell is safe. Its risk is only {risk}.", {risk})
             : tr("The mines could lie like this, and then your cell is one. Its risk is {risk}.", {risk});
}

Quiz::Quiz(Services services, Listener listener)
    : BoardSurface(services.host), services_(services), listener_(std::move(listener)), vetting_(services.host) {
  input.options = services.settings.input_options();
}

void Quiz::begin(Position position, Cell focus) {
  finish();
  finished_ = false;
  camera.show(position.spec.size, focus);
  input.set_cursor(focus);
  update(std::move(position));
}

void Quiz::update(Position position) {
  position_ = std::move(position);
  faces_changed();
  services_.host.redraw();
}

void Quiz::finish() {
  finished_ = true;
  vetting_.cancel();
  waiting_.clear();
  correction_.reset();
  remark_.clear();
  services_.host.redraw();
}

void Quiz::make_remark(std::string sentence) {
  services_.notices.announce(sentence);
  remark_ = std::move(sentence);
}

std::vector<Cell> Quiz::around(Cell cell, Face shown) const {
  std::vector<Cell> cells;
  position_.spec.size.for_each_neighbour(cell, [&](Cell other) {
    if (face(other) == shown) cells.push_back(other);
  });
  return cells;
}

void Quiz::move(Move move, double /*time*/) {
  if (!takes_moves()) return;
  waiting_.push_back(move);
  take_waiting_moves();
}

void Quiz::take_waiting_moves() {
  services_.host.redraw();
  while (!waiting_.empty() && !vetting_.running()) {
    const Move move = waiting_.front();
    waiting_.pop_front();
    correction_.reset();
    remark_.clear();
    const Face shown = face(move.cell);
    if (move.action != Action::chord) {
      if (shown == Face::covered) listener_.allows&& listener_.allows(move) ? listener_.right(move) : vet(move);
    } else if (is_number(shown) && !around(move.cell, Face::covered).empty()) {
      std::ssize(around(move.cell, Face::flag)) == number_of(shown)
          ? listener_.right(move)
          : make_remark(tr("A number opens its other neighbours only when it has all its flags."));
    }
  }
}

void Quiz::vet(Move move) {
  const bool flag = move.action == Action::flag;
  vetting_.start(VetRequest{position_, move.cell, flag}, [this, move, flag](Result<Vetting> vetting) {
    if (vetting && vetting->answer.certainty == (flag ? Certainty::mine : Certainty::safe)) {
      listener_.right(move);
      return take_waiting_moves();
    }
    // The later moves were made without seeing this answer, and would wipe it away.
    waiting_.clear();
    if (!vetting) return services_.notices.error(vetting.error());
    correction_ = {move, std::move(*vetting)};
    services_.notices.announce(dotted(
        {correction_->title(),
         sentences({correction_->text(), name_cells(tr_later("Mines: {cells}."), correction_->vetting.mines)})}));
    if (listener_.wrong) listener_.wrong();
  });
}

}  // namespace uncover::app
