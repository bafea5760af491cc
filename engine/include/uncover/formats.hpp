// Boards as files and links: Uncover's own, and those of other Minesweeper programs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "uncover/game.hpp"
#include "uncover/replay.hpp"

namespace uncover::formats {

/// Enough for the largest board as JSON.
inline constexpr std::size_t max_input_bytes = std::size_t{512} * 1024 * 1024;
/// The largest AVF, EVF, EVFS, RMV or MVF file. Any replay also keeps to `replay::max_events`.
inline constexpr std::size_t max_replay_bytes = std::size_t{64} * 1024 * 1024;
/// The most characters in a link, the site's address aside. Chat programs cut or refuse longer messages.
inline constexpr std::size_t max_link_length = 4000;

/// Later releases may add to these.
enum class Format : std::uint8_t {
  json,
  text,
  mbf,
  mbf_hex,
  mine,
  tatham,
  rawvf,
  bm_url,
  link,
  zero_one,
  evf,
  evfs,
  avf,
  rmv,
  mvf,
  tatham_save,
  analysis_url,
  position_link
};

struct FormatInfo {
  Format format = Format::json;
  std::string_view name;       ///< For the command line.
  std::string_view label;      ///< For menus.
  std::string_view extension;  ///< For saving a file.
  bool one_line = false;       ///< A board is one line, written without a line end, so a file can hold several.
  bool keeps_start = false;
};

/// The formats that are read and written, in the order of Format.
std::span<const FormatInfo> all();
/// Those that are only read.
std::span<const FormatInfo> read_only();
const FormatInfo& info(Format format);
/// One of `all()`.
std::optional<Format> named(std::string_view name);

/// What a file holds: a layout, a position, or both.
struct Contents {
  Format format = Format::json;
  /// Empty only for a position that does not give all its mines away.
  std::optional<Layout> layout;
  /// From `.mine`, a saved game, or the address of a position.
  std::optional<Position> position;
  /// The moves of a replay, if it has any and Uncover's rules allow them. `Game::on(layout, *replay)` accepts it.
  std::optional<std::vector<Event>> replay;
  /// From a link that has one. Valid UTF-8 without control characters, but otherwise a stranger's text.
  std::optional<std::string> name;
  /// A sentence for the player, if part of the file had to be left out, or could be meant another way.
  std::optional<std::string> warning;
  /// From any replay.
  std::optional<uncover::replay::Recording> recording;

  friend bool operator==(const Contents&, const Contents&) = default;
};

/// Reads one board from a file's bytes or from pasted text, telling the format from the content.
/// A link may be a whole address or only its fragment. An error names the line or byte, counted from 1.
Result<Contents> read(std::string_view bytes);

/// Every board of a file. `read` refuses one that holds several, and says how many.
Result<std::vector<Contents>> read_all(std::string_view bytes);

/// Reads one `.mine` position, and nothing else. Whether its numbers can all be true is for the solver to say.
Result<Position> read_position(std::string_view bytes);

/// What some formats hold beside the layout. The others leave it out.
struct Extras {
  std::span<const Event> log;  ///< RAWVF and EVF: a game on the layout.
  std::string_view name;       ///< Link.
  std::string_view site;       ///< Link: the address that the fragment follows.
  /// RAWVF and EVF: a game with its mouse path, which is written in place of `log`.
  const replay::Recording* recording = nullptr;
};

/// The bytes of a file, or why the format cannot hold this board.
Result<std::string> write(Format format, const Layout& layout, const Extras& extras = {});

/// A replay as RAWVF or EVF. Another format gets only its board.
Result<std::string> write(Format format, const replay::Recording& recording);

/// A position as `.mine`. What the end of a lost game shows is left out.
std::string write(const Position& position);

}  // namespace uncover::formats
