#include "formats/replays/mvf.hpp"

#include "recording.hpp"

void uncover::fuzz(std::string_view input) { fuzz_reader(input, formats::is_mvf, formats::read_mvf); }
