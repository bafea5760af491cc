// A backup is every record in one file, the same from the browser and the desktop.
#pragma once

#include "library/record.hpp"
#include "uncover/result.hpp"

namespace uncover::library {

bool looks_like_backup(ByteView bytes);
Bytes write_backup(const std::vector<const Record*>& records);
/// All of the records, or why none can be trusted.
Result<std::vector<Record>> read_backup(ByteView bytes);

}  // namespace uncover::library
