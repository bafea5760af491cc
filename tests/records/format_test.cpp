#include <gmock/gmock.h>

#include <fstream>

#include "records/backup.hpp"
#include "records/samples.hpp"
#include "records/scratch_records.hpp"

namespace uncover::records {
namespace {

using ::testing::HasSubstr;

std::vector<Record> three() { return {board_record(1, "one"), board_record(2, "two"), board_record(3, "three")}; }

Bytes backup_of_three() { return backup_around(write_pack({three()})); }

TEST(Pack, DamageToAnyByteCostsOneRecordAndIsKept) {
  const Bytes whole = write_pack({three()});
  const std::size_t first = write_pack({{three()[0]}}).size();
  const std::size_t second = write_pack({{three()[1]}}).size();
  for (std::size_t at = first; at < first + second; ++at) {
    Bytes bytes = whole;
    bytes[at] ^= 0x40;
    const Pack pack = read_pack(write_pack(read_pack(bytes)));
    EXPECT_EQ(pack.records, (std::vector{three()[0], three()[2]})) << at;
    EXPECT_EQ(pack.damaged, 1);
    EXPECT_EQ(pack.unread, Bytes(bytes.begin() + first, bytes.begin() + first + second));
  }
}

TEST(Pack, ARecordFromANewerVersionIsCountedAndKept) {
  const std::string_view body = "\x02 whatever version 2 holds";
  ByteWriter newer;
  newer.raw(bytes_of("\x89UCR"));
  newer.fixed(body.size(), 4);
  newer.fixed(crc32(bytes_of(body)), 4);
  newer.raw(bytes_of(body));
  const Bytes file = write_pack({three(), newer.take()});

  const Pack pack = read_pack(file);
  EXPECT_EQ(pack.records, three());
  EXPECT_EQ(std::pair(pack.newer, pack.damaged), std::pair(1, 0));
  EXPECT_EQ(write_pack(pack), file);
}

TEST(Pack, ABoardWhoseMinesDisagreeWithItsCountIsDamaged) {
  BoardData board{"b", "", 0, small_layout()};
  board.layout.spec.mines = 2;
  EXPECT_EQ(read_pack(write_pack({{{{Kind::board, 1}, 0, false, encode(board)}}})).damaged, 1);
}

TEST(Pack, KnowsWhenItEndsWithinARecord) {
  const Bytes whole = write_pack({three()});
  for (std::size_t size = whole.size() - stored_size(three().back()) + 1; size <= whole.size(); ++size)
    EXPECT_EQ(read_pack(ByteView(whole).first(size)).cut_short, size < whole.size()) << size;
}

TEST(Volume, KeepsEveryFactAndIsRefusedWhenCut) {
  const GameFacts plain{.id = 1, .stamp = latest_time, .spec = expert};
  const GameFacts full{2,
                       5,
                       Mode::saved_board,
                       true,
                       7,
                       8,
                       latest_time,
                       3,
                       9,
                       10,
                       beginner,
                       11,
                       {Status::lost, 12, 13, 14, 15, 16, true, true},
                       17};
  const Bytes bytes = encode(Volume{40, 17, {plain, full}});
  EXPECT_EQ(decode_volume(bytes).value().games, (std::vector{plain, full}));
  for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(decode_volume(ByteView(bytes).first(size)));
}

TEST(Log, SurvivesEncodingOnTheLargestBoard) {
  const Size size{10'000, 10'000};
  const std::vector<Event> log{
      {Action::reveal, {9999, 9999}, 0}, {Action::pause, {}, 70}, {Action::chord, {1, 2}, 1LL << 40}};
  EXPECT_EQ(decode_log(encode_log(log, size), size), log);
  EXPECT_EQ(decode_log(encode_log(log, size), {5, 5}), std::nullopt);
}

TEST(Backup, IsRefusedWhenCutOrChangedAnywhere) {
  const Bytes whole = backup_of_three();
  EXPECT_EQ(read_backup(whole).value(), three());
  for (std::size_t at = 0; at < whole.size(); ++at) {
    EXPECT_FALSE(read_backup(ByteView(whole).first(at))) << at;
    Bytes changed = whole;
    changed[at] ^= 1;
    EXPECT_FALSE(read_backup(changed)) << at;
  }
  EXPECT_THAT(read_backup(ByteView(whole).first(60)).error().message, HasSubstr("cut short"));
}

/// The sample was written by format version 1, and must open in every later one. Never regenerate it.
Library stored_sample() {
  std::ifstream file(UNCOVER_SOURCE_DIR "/tests/records/version-1.uncover", std::ios::binary);
  return library_of(read_backup(Bytes{std::istreambuf_iterator<char>(file), {}}).value());
}

TEST(StoredSample, HasItsBoardAndItsGame) {
  const Library library = stored_sample();
  ASSERT_EQ(library.boards().size(), 2U);
  const Board& board = *library.board(0x0123456789abcdef);
  EXPECT_EQ(board.name, "Żółć 地雷 💣");
  EXPECT_EQ(board.email, "me@example.com");
  EXPECT_EQ(board.created, 1'798'156'800'000);
  EXPECT_EQ(board.layout, small_layout());
  EXPECT_TRUE(board.mines_shown);

  const SavedGame& game = *library.game(7);
  EXPECT_EQ(game.board, board.id);
  EXPECT_EQ(game.updated - game.started, 1500);
  EXPECT_EQ(game.summary, (GameSummary{Status::won, 1500, 3, 5, 2, 2, true, false}));
  EXPECT_EQ(decode_log(game.log, {3, 2}), (std::vector<Event>{{Action::known_layout, {}, 0},
                                                              {Action::reveal, {0, 0}, 0},
                                                              {Action::flag, {0, 2}, 700},
                                                              {Action::chord, {1, 1}, 1500}}));
  EXPECT_EQ(text_of(library.find({Kind::setting, 1})->payload), "me@example.com");
}

TEST(StoredSample, HasItsLargeLayoutUnderTheIdOfItsContent) {
  const Library library = stored_sample();
  const SavedGame& game = *library.game(8);
  EXPECT_TRUE(game.given_up);
  EXPECT_EQ(game.layout, library.board(9)->layout);
  const Bytes& bitmap = library.find({Kind::large_layout, game.layout.large_id})->payload;
  EXPECT_EQ(content_id(bitmap), game.layout.large_id);
  EXPECT_TRUE(Layout::from_bitmap({257, 256}, bitmap).value()[(Cell{255, 256})].is_mine());
  EXPECT_TRUE(library.knows({{{2, 2}, 1}, {}, {0b1000}}, 0));
  EXPECT_TRUE(library.records().at({Kind::board, 10}).deleted);
}

TEST(StoredSample, HasItsCardAndItsCoins) {
  const Library library = stored_sample();
  const CardData card = decode_card(library.find({Kind::card, 11})->payload).value();
  EXPECT_EQ(card.title, "Sure");
  EXPECT_EQ(card.bets, (std::vector<scratch::Amount>{{"2.5"}, {"100"}}));
  EXPECT_EQ(card.miss, scratch::MissRule::keep);
  const Bytes& config = library.find({Kind::config, card.config})->payload;
  EXPECT_EQ(content_id(config), card.config);
  EXPECT_TRUE(scratch::load_config(text_of(config)).config);

  const Purse purse = count_coins(library, {"1000"});
  EXPECT_EQ(purse.balance.text, "1080");
  EXPECT_EQ(purse.tickets.at(0).matrix, "E,E");
}

}  // namespace
}  // namespace uncover::records
