#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

/// The board in a share link. It is not stored, but has an id that follows from its name and mines, so that the games
/// played on it are found again.
void read_link(Job& job, const std::string& payload, std::function<void(Result<records::Board>)> done);

}  // namespace uncover::app
