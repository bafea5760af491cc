#include <gtest/gtest.h>

#include <algorithm>

#include "records/samples.hpp"

namespace uncover::records {
namespace {

Judgement sample_judgement() {
  return {Verdict::mistake, true, 200, 3, 4, 5, 6, 7, 8, 9, 10, {{130, Pattern::one_two}, {2, std::nullopt}}};
}

TEST(Judgements, HaveTheBytesThatAreDocumented) {
  const Bytes bytes{4, 1, 0xC8, 1, 3, 4, 5, 6, 7, 8, 9, 10, 2, 0x82, 1, 2, 2, 0};
  EXPECT_EQ(encode(sample_judgement()), bytes);
  EXPECT_EQ(decode_judgement(bytes), sample_judgement());
  for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(decode_judgement(ByteView(bytes).first(size)));
  const Bytes bundle = encode(Bundle{{7, sample_judgement()}});
  for (std::size_t size = 1; size < bundle.size(); ++size) EXPECT_FALSE(decode_bundle(ByteView(bundle).first(size)));
}

TEST(Judgements, OfALaterReleaseAreReadAsFarAsTheyAreKnown) {
  Bytes bytes = encode(sample_judgement());
  bytes.back() = 100;
  bytes.push_back(42);
  EXPECT_EQ(decode_judgement(bytes), sample_judgement());
}

TEST(Judgements, MergeInAnyOrderAndABundleReplacesTheSingleOne) {
  std::vector<Record> records{game_record(7, 1, {.summary = {Status::lost}}),
                              {{Kind::judgement, 7}, 9, false, encode(sample_judgement())},
                              {{Kind::bundle, 1}, 2, false, encode(Bundle{{7, sample_judgement()}})},
                              {{Kind::bundle, 2}, 3, false, encode(Bundle{{7, sample_judgement()}, {8, {}}})}};
  do {
    const Library library = library_of(records);
    EXPECT_EQ(*library.judgement(*library.facts(7)), sample_judgement());
    EXPECT_TRUE(library.all(Kind::judgement).empty());
  } while (std::ranges::next_permutation(records).found);
}

}  // namespace
}  // namespace uncover::records
