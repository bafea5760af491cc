// Tells the formats of the table apart, and hands a file to the reader of its own.
#include <fmt/format.h>

#include <algorithm>

#include "formats/scanning.hpp"
#include "formats/table.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

/// A file that mixes formats was put together by hand, so a huge one, or a replay with a mouse path, is spared the
/// search.
bool may_be_mixed(const Boards& boards, std::string_view text) {
  constexpr std::size_t most_bytes = std::size_t{1} << 20;
  constexpr std::size_t most_events = 500;
  const auto& recording = boards.front().recording;
  return text.size() <= most_bytes && (!recording || recording->events.size() <= most_events);
}

/// The boards that are written as one word, in whichever formats and wherever they stand. There may be none.
Result<Boards> read_words(std::string_view text) {
  Boards boards;
  // Each of them has one of these, and a large grid is spared the search.
  if (std::ranges::none_of(std::string_view(":#=%/"), [&](char sign) { return text.contains(sign); })) return boards;
  for (Lines lines(text); const auto line = lines.next();) {
    for (std::string_view rest = line->text; !rest.empty();) {
      const std::string word = percent_decoded(unpunctuated(take_word(rest)));
      const auto row = std::ranges::find_if(
          table, [&](const Row& entry) { return entry.input == Input::word && entry.recognise(word); });
      if (row == table.end()) continue;
      auto found = row->read(word);
      // A link is mostly opened from the address bar, where there are no lines to speak of.
      if (!found)
        return trim(text).contains('\n') ? fail_at(line->number, found.error().message)
                                         : std::unexpected(found.error());
      std::ranges::move(*found, std::back_inserter(boards));
    }
  }
  return boards;
}

/// No boards if the row does not recognise the file. The first row for words reads those of every such row.
Result<Boards> try_row(const Row& row, std::string_view input) {
  if (row.input != Input::word) return row.recognise(input) ? row.read(input) : Boards{};
  return &row == &*std::ranges::find(table, Input::word, &Row::input) ? read_words(input) : Boards{};
}

/// What one reader passed over as a title or a footer may be a board in a later format. A line of dots is not, and nor
/// are the same mines again.
void add_other_formats(Boards& boards, std::span<const Row> later, std::string_view text) {
  const auto is_another = [&](const Contents& other) {
    if (!other.layout || !check_playable(other.layout->spec()) || other.layout->mines() == 0) return false;
    return std::ranges::none_of(boards, [&](const Contents& board) {
      return board.layout && board.layout->size() == other.layout->size() &&
             board.layout->bitmap() == other.layout->bitmap();
    });
  };
  for (const Row& row : later) {
    Boards others = try_row(row, text).value_or(Boards{});
    if (!others.empty() && is_another(others.front())) std::ranges::move(others, std::back_inserter(boards));
  }
}

std::unexpected<Error> not_a_board(const Result<std::string>& text) {
  if (!text) return fail("This is not a board in any format that Uncover reads. " + text.error().message);
  const auto line = Lines(*text).next();
  if (!line) return fail("There is no board here: the text is empty.");
  return fail_at(line->number, fmt::format("{} does not begin a board in any format that Uncover reads.",
                                           in_quotes(trim(line->text))));
}

}  // namespace

Result<Boards> read_all(std::string_view bytes) {
  if (bytes.size() > max_input_bytes) {
    return fail(fmt::format("The file is larger than the limit of {} bytes.", with_commas(max_input_bytes)));
  }
  const auto text = decode_text(bytes);
  std::optional<Error> first_fault;
  for (auto row = table.begin(); row != table.end(); ++row) {
    const bool of_text = row->input != Input::bytes;
    if (of_text && !text) continue;
    auto boards = try_row(*row, of_text ? *text : bytes);
    if (boards && boards->empty()) continue;
    if (boards) {
      if (of_text && may_be_mixed(*boards, *text)) add_other_formats(*boards, {row + 1, table.end()}, *text);
      return boards;
    }
    if (!first_fault) first_fault = boards.error();
    if (row->claim == Claim::sure) break;
  }
  return first_fault ? std::unexpected(*first_fault) : not_a_board(text);
}

Result<Contents> the_only(Result<Boards> boards) {
  if (!boards) return std::unexpected(boards.error());
  if (boards->size() > 1) {
    return fail(fmt::format("This holds {}. Give one at a time.", counted(std::ssize(*boards), "board")));
  }
  return std::move(boards->front());
}

Result<Contents> read(std::string_view bytes) { return the_only(read_all(bytes)); }

}  // namespace uncover::formats
