// The input gets a true checksum, which no mutation would find, so that the fields behind it are reached.
#include "formats/digits.hpp"
#include "fuzzer.hpp"
#include "uncover/formats.hpp"

void uncover::fuzz(std::string_view input) {
  ByteWriter writer;
  writer.raw(bytes_of(input));
  writer.fixed(crc32(writer.view()), 4);
  const auto board = formats::read("#/s/" + to_digits(writer.view(), formats::Base::base32));
  if (!board) return require_readable(board.error());

  const std::string name = board->name.value_or("");
  require(is_utf8(name) && !name.contains('\n'), "a name is one line of UTF-8");
  const auto link = formats::write(formats::Format::link, *board->layout, {.name = name});
  if (!link) return require_readable(link.error());
  require(formats::read(*link).value() == *board, "a link is kept");
}
