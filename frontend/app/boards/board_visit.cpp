#include "app/boards/board_visit.hpp"

#include "app/jobs/requests.hpp"
#include "app/shelf/deletion.hpp"
#include "app/shelf/links.hpp"
#include "app/shelf/shelf.hpp"
#include "support/text.hpp"

namespace uncover::app {

BoardVisit::BoardVisit(Services shared, Id id, Route list) : Visit(shared), id_(id), list_(std::move(list)) { load(); }

BoardVisit::BoardVisit(Services shared, const std::string& link_payload) : Visit(shared) {
  read_link(job_, link_payload, [this](Result<records::Board> board) {
    if (!board) return not_found(worded(board.error()));
    shared_ = std::move(*board);
    load();
  });
}

void BoardVisit::library_changed() {
  if (id_ != 0 && board() == nullptr) not_found(tr("This board was deleted in another tab."));
}

void BoardVisit::load() {
  const records::StoredLayout& layout = board()->layout;
  view.cover(layout.spec.size);
  if (!grade_ && check_playable(layout.spec) && check_solvable_size(layout.spec.size)) {
    job_.start(GradeRequest{layout}, [this](const Result<Grade>& grade) {
      if (grade) grade_ = *grade;
    });
  }
  if (!board()->mines_shown) return;
  services.store.large_layouts().open(layout, loading_.guard([this](const Result<SharedLayout>& opened) {
    opened ? view.show(*opened) : services.notices.error(opened.error());
  }));
}

Route BoardVisit::play_route() const {
  return shared_ ? services.router.route().with("play", "1") : Route::to(Page::play_board, id_);
}

void BoardVisit::show_mines() {
  if (shared_ || board() == nullptr) return;
  mark_shown(services, id_);
  load();
}

void BoardVisit::save_shared() {
  if (shared_) open_as_board(services, shared_->name, shared_->layout);
}

void BoardVisit::remove() {
  if (shared_ || board() == nullptr) return;
  delete_with_undo(services, {Kind::board, id_}, tr("Deleted {name}.", {{"name", in_quotes(board()->name)}}));
  services.router.return_to(list_);
}

}  // namespace uncover::app
