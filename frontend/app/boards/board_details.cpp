#include "app/boards/board_details.hpp"

#include "app/boards/shelf.hpp"
#include "app/jobs/requests.hpp"
#include "support/text.hpp"

namespace uncover::app {

void BoardDetails::close() {
  loading_.renew();
  grade_job_.cancel();
  id_ = 0;
  shared_.reset();
  grade_.reset();
  problem_.clear();
  view.input.forget();
  view.cover({1, 1});
}

void BoardDetails::refuse(std::string problem) {
  close();
  problem_ = std::move(problem);
}

void BoardDetails::open(const records::Board& board) {
  close();
  id_ = board.id;
  load();
}

void BoardDetails::open_shared(records::Board board) {
  close();
  shared_ = std::move(board);
  load();
}

void BoardDetails::load() {
  const records::StoredLayout& layout = board()->layout;
  view.cover(layout.spec.size);
  if (!grade_ && check_playable(layout.spec) && check_solvable_size(layout.spec.size)) {
    grade_job_.start(GradeRequest{layout}, [this](const Result<Grade>& grade) {
      if (grade) grade_ = *grade;
    });
  }
  if (!board()->mines_shown) return;
  services_.store.large_layouts().open(layout, loading_.guard([this](const Result<SharedLayout>& opened) {
    opened ? view.show(*opened) : services_.notices.error(opened.error());
  }));
}

void BoardDetails::show_mines() {
  if (id_ == 0 || board() == nullptr) return;
  mark_shown(services_, id_);
  load();
}

void BoardDetails::save_shared() {
  if (!shared_) return;
  services_.router.redirect(Route::to(Page::board, import_board(services_, shared_->name, shared_->layout)));
  services_.notices.show({"Saved to your boards."});
}

void BoardDetails::remove() {
  if (id_ == 0 || board() == nullptr) return;
  delete_with_undo(services_, {Kind::board, id_}, in_quotes(board()->name));
  services_.router.redirect({Page::boards});
}

}  // namespace uncover::app
