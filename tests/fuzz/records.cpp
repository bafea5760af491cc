// Any bytes read as stored records, as a backup and as each kind of payload, and what is accepted can be used.
#include "fuzzer.hpp"
#include "records/backup.hpp"
#include "records/binned.hpp"
#include "records/query/csv.hpp"
#include "records/query/search.hpp"
#include "records/query/statistics.hpp"
#include "records/query/usage.hpp"
#include "records/scratch_records.hpp"

namespace uncover::records {
namespace {

void use(const std::vector<Record>& records) {
  Library library;
  for (const Record& record : records) library.merge(record);
  require(search(library, {.order = Order::name}).matches == std::ssize(library.boards()), "every board is found");
  require(!boards_csv(library).empty() && !games_csv(library).empty(), "the tables can be written");
  require(count_coins(library, {"1000"}).tickets.size() == library.all(Kind::ticket).size(), "every ticket is counted");
  require(usage_of(library).total() >= std::ssize(bin_of(library)), "the space can be counted");
  for (const GameFacts* facts : library.games()) {
    require(library.latest_facts(facts->id) == facts, "a listed game is its own latest version");
    statistics(library, {level_of(facts->spec), facts->mode, facts->summary.assisted});
    const SavedGame* game = library.game(facts->id);
    if (game == nullptr) continue;
    const StoredLayout& stored = game->layout;
    if (stored.large_id != 0) continue;
    auto layout = Layout::from_bitmap(stored.spec.size, stored.bitmap, stored.start);
    require(layout && layout->spec() == stored.spec, "a stored layout unpacks");
    const auto log = decode_log(game->log, stored.spec.size);
    if (!log) continue;
    if (const auto played = Game::on(std::make_shared<const Layout>(std::move(*layout)), *log)) summarise(*played);
  }
}

}  // namespace
}  // namespace uncover::records

void uncover::fuzz(std::string_view input) {
  using namespace records;
  const ByteView bytes = bytes_of(input);
  const Pack pack = read_pack(bytes);
  require(read_pack(write_pack({pack.records})).records == pack.records, "records read back as they were written");
  use(pack.records);
  const auto backup = read_backup(bytes);
  backup ? use(*backup) : require_readable(backup.error());

  // A fuzzer cannot guess checksums, so the input is also wrapped as the payload of each kind.
  Pack wrapped;
  for (const Kind kind : {Kind::board, Kind::board_name, Kind::game, Kind::card, Kind::ticket, Kind::ticket_scratched,
                          Kind::volume, Kind::binned}) {
    wrapped.records.push_back({{kind, 1}, 0, false, {bytes.begin(), bytes.end()}});
  }
  use(read_pack(write_pack(wrapped)).records);
}
