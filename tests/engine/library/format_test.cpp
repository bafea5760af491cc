#include <gmock/gmock.h>

#include <fstream>

#include "engine/library/samples.hpp"
#include "library/backup.hpp"

namespace uncover::library {
namespace {

using ::testing::HasSubstr;

std::vector<Record> three() { return {board_record(1, "one"), board_record(2, "two"), board_record(3, "three")}; }

Bytes backup_of_three() {
  const std::vector<Record> records = three();
  return write_backup({records.data(), &records[1], &records[2]});
}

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

// The sample was written by format version 1, and must open in every later one. Never regenerate it.
TEST(StoredSample, VersionOneOpens) {
  std::ifstream file(UNCOVER_SOURCE_DIR "/tests/engine/library/version-1.uncover", std::ios::binary);
  const Bytes bytes{std::istreambuf_iterator<char>(file), {}};
  const Library library = library_of(read_backup(bytes).value());

  ASSERT_EQ(library.boards().size(), 1U);
  const Board& board = *library.board(0x0123456789abcdef);
  EXPECT_EQ(board.name, "Żółć 地雷 💣");
  EXPECT_EQ(board.email, "me@example.com");
  EXPECT_EQ(board.created, 1'798'156'800'000);
  EXPECT_EQ(board.layout, small_layout());
  EXPECT_TRUE(board.mines_shown);

  const SavedGame& game = *library.game(7);
  EXPECT_EQ(game.board, board.id);
  EXPECT_EQ(game.summary, (GameSummary{Status::won, 1500, 3, 5, 2, 2, true, false}));
  EXPECT_EQ(decode_log(game.log, {3, 2}), (std::vector<Event>{{Action::known_layout, {}, 0},
                                                              {Action::reveal, {0, 0}, 0},
                                                              {Action::flag, {0, 2}, 700},
                                                              {Action::chord, {1, 1}, 1500}}));
  EXPECT_EQ(text_of(library.find({Kind::setting, 1})->payload), "me@example.com");
}

}  // namespace
}  // namespace uncover::library
