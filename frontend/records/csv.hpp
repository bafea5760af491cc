// Tables for spreadsheets: UTF-8 with a byte-order mark, CRLF, times in UTC.
#pragma once

#include "records/library.hpp"

namespace uncover::records {

/// Leaves the email out: only a backup takes it off the device.
std::string boards_csv(const Library& library);
std::string games_csv(const Library& library);

}  // namespace uncover::records
