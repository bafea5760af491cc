#include "formats/replays/unpacker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "uncover/formats.hpp"

namespace uncover::formats {

Unpacker::Unpacker(std::string_view format, std::string_view file) : format_(format), file_(file), end_(file.size()) {
  if (file.size() > max_replay_bytes) {
    reject(max_replay_bytes, fmt::format("is larger than the limit of {} bytes", with_commas(max_replay_bytes)));
  }
}

void Unpacker::enter(std::string_view part, std::size_t offset, std::size_t length) {
  if (!ok()) return;
  part_ = part;
  end_ = file_.size();
  at_ = std::min(offset, end_);
  if (offset > end_ || (length != std::string_view::npos && length > remaining())) {
    run_out();
  } else {
    end_ = at_ + std::min(length, remaining());
  }
}

std::string_view Unpacker::text() {
  const std::string_view found = take(rest().find('\0'));
  take(1);
  return found;
}

void Unpacker::reject(std::size_t offset, std::string_view what) {
  if (ok()) fault_ = Error{fmt::format("Byte {}: This {} replay {}.", offset + 1, format_, what)};
  at_ = end_;
}

std::string_view Unpacker::run_out() {
  reject(end_, fmt::format("{} in its {}", end_ == file_.size() ? "is cut short" : "has too few bytes", part_));
  return {};
}

}  // namespace uncover::formats
