#include "app/space/space_visit.hpp"

#include <array>

#include "app/storage/bin.hpp"
#include "app/text/words.hpp"
#include "records/scratch_records.hpp"
#include "records/text/calendar.hpp"

namespace uncover::app {

SpaceVisit::SpaceVisit(Services shared) : Visit(shared) {
  // The notice that led here offers nothing that this screen does not.
  const std::optional<Notice>& notice = services.notices.current();
  if (notice && !notice->link.empty()) services.notices.dismiss();
}

std::int64_t SpaceVisit::cutoff() const {
  constexpr std::array days{365, 30, 7};
  return age_ == Age::any ? records::latest_time
                          : services.host.now() - days[std::to_underlying(age_)] * records::ms_per_day;
}

const SpaceVisit::Overview& SpaceVisit::overview() {
  const records::Library& library = services.library();
  if (std::exchange(revision_, library.revision()) != library.revision())
    overview_ = {records::usage_of(library), services.store.archive().droppable(cutoff()), records::bin_of(library)};
  return overview_;
}

void SpaceVisit::choose(Age age) {
  age_ = age;
  question = Question::none;
  revision_ = 0;
}

void SpaceVisit::bring_back(Id id) {
  if (app::bring_back(services.store, id)) services.notices.show({tr("Restored.")});
}

void SpaceVisit::confirm() {
  const Overview& shown = overview();
  const Question asked = std::exchange(question, Question::none);
  if (asked == Question::drop_moves) {
    services.store.archive().drop_moves(cutoff());
    services.notices.show(
        {tr_n("Dropped the moves of {count} game.", "Dropped the moves of {count} games.", shown.droppable.games)});
  } else if (asked == Question::empty_bin) {
    for (const records::Binned& binned : shown.bin) delete_for_good(services.store, binned.id);
    services.notices.show({tr("Deleted for good.")});
  }
}

std::string binned_name(const records::Binned& binned) {
  if (binned.kind == Kind::board) return records::decode_board(binned.payload)->name;
  if (binned.kind == Kind::card) return records::decode_card(binned.payload)->title;
  return game_title(*binned.game());
}

std::string bytes_text(std::int64_t bytes) {
  if (bytes <= 999'000) return tr("{size} KB", {{"size", (bytes + 999) / 1000}});
  return tr("{size} MB", {{"size", decimal_text(static_cast<double>(bytes) / 1e6, 1)}});
}

}  // namespace uncover::app
