// Every format, as one row: how to recognise it, read it and perhaps write it.
#pragma once

#include <array>

#include "formats/analysis_url.hpp"
#include "formats/bm_url.hpp"
#include "formats/json_layout.hpp"
#include "formats/link.hpp"
#include "formats/mbf.hpp"
#include "formats/mine.hpp"
#include "formats/position_link.hpp"
#include "formats/replays/avf.hpp"
#include "formats/replays/evf.hpp"
#include "formats/replays/mvf.hpp"
#include "formats/replays/rawvf.hpp"
#include "formats/replays/rmv.hpp"
#include "formats/tatham.hpp"
#include "formats/tatham_save.hpp"
#include "formats/text_grid.hpp"

namespace uncover::formats {

/// What a row's functions are given.
enum class Input : std::uint8_t {
  bytes,  ///< The file as it is.
  text,   ///< All of it, decoded.
  word,   ///< Each word of the text, as such a board may stand anywhere in a message.
};

/// What it means that a file is recognised, but does not read.
enum class Claim : std::uint8_t {
  sure,    ///< It is broken.
  likely,  ///< It is broken, unless a later row reads it.
};

struct Row {
  FormatInfo info;
  Input input = Input::text;
  Claim claim = Claim::sure;
  bool (*recognise)(std::string_view) = nullptr;
  /// Gives one board or more.
  Result<Boards> (*read)(std::string_view) = nullptr;
  /// Null for a format that is only read.
  Result<std::string> (*write)(const Layout&, const Extras&) = nullptr;
};

/// In the order in which they are tried: from the format that is hardest to mistake to the easiest.
inline constexpr auto table = std::to_array<Row>({
    {{Format::rmv, "rmv", "RMV replay", ".rmv"}, Input::bytes, Claim::likely, is_rmv, read_rmv},
    {{Format::evfs, "evfs", "EVFS replays", ".evfs"}, Input::bytes, Claim::likely, is_evfs, read_evfs},
    {{Format::mvf, "mvf", "MVF replay", ".mvf"}, Input::bytes, Claim::likely, is_mvf, read_mvf},
    {{Format::evf, "evf", "EVF replay", ".evf", false, true}, Input::bytes, Claim::likely, is_evf, read_evf, write_evf},
    {{Format::avf, "avf", "AVF replay", ".avf"}, Input::bytes, Claim::likely, is_avf, read_avf},
    {{Format::mbf, "mbf", "MBF (Minesweeper X, Arbiter)", ".mbf"},
     Input::bytes,
     Claim::likely,
     is_mbf,
     read_mbf,
     write_mbf},
    {{Format::json, "json", "JSON", ".json", true, true}, Input::text, Claim::sure, is_json, read_json, write_json},
    {{Format::rawvf, "rawvf", "RAWVF replay", ".rawvf", false, true},
     Input::text,
     Claim::sure,
     is_rawvf,
     read_rawvf,
     write_rawvf},
    {{Format::tatham_save, "tatham-save", "Simon Tatham's saved game", ".sav"},
     Input::text,
     Claim::sure,
     is_tatham_save,
     read_tatham_save},
    {{Format::mine, "mine", "JSMinesweeper board", ".mine"},
     Input::text,
     Claim::likely,
     is_mine,
     read_mine,
     write_mine},
    {{Format::link, "link", "Uncover link", ".txt", true, true},
     Input::word,
     Claim::sure,
     is_link,
     read_link,
     write_link},
    {{Format::tatham, "tatham", "Simon Tatham's game ID", ".txt", true, true},
     Input::word,
     Claim::sure,
     is_tatham,
     read_tatham,
     write_tatham},
    {{Format::bm_url, "bm-url", "ZiNi calculator address", ".txt", true},
     Input::word,
     Claim::sure,
     is_bm_url,
     read_bm_url,
     write_bm_url},
    {{Format::analysis_url, "analysis-url", "JSMinesweeper position", ".txt", true},
     Input::word,
     Claim::sure,
     is_analysis_url,
     read_analysis_url},
    {{Format::position_link, "position-link", "Uncover position", ".txt", true},
     Input::word,
     Claim::sure,
     is_position_link,
     read_position_link},
    {{Format::zero_one, "zero-one", "Grid of 0 and 1", ".txt"}, Input::text, Claim::sure, is_zero_one, read_zero_one},
    {{Format::mbf_hex, "mbf-hex", "MBF as hex", ".txt"},
     Input::text,
     Claim::likely,
     is_mbf_hex,
     read_mbf_hex,
     write_mbf_hex},
    {{Format::text, "text", "Text grid", ".txt"},
     Input::text,
     Claim::sure,
     is_text_grid,
     read_text_grids,
     write_text_grid},
});

}  // namespace uncover::formats
