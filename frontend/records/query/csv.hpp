// Tables for spreadsheets: UTF-8 with a byte-order mark, CRLF, times in UTC.
#pragma once

#include "records/query/search.hpp"

namespace uncover::records {

/// Every page of what the query finds, in its order. Leaves the email out: only a backup takes it off the device.
std::string boards_csv(const Library& library, const BoardQuery& query = {});
std::string games_csv(const Library& library);

}  // namespace uncover::records
