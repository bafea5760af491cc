// A backup is every record in one file, the same from the browser and the desktop.
#pragma once

#include "records/record.hpp"
#include "uncover/result.hpp"

namespace uncover::records {

bool looks_like_backup(ByteView bytes);
/// The file for these records, each as `write_record` wrote it.
Bytes backup_around(ByteView records);
/// All of the records, or why none can be trusted.
Result<std::vector<Record>> read_backup(ByteView bytes);

}  // namespace uncover::records
