#include "app/storage/large_layouts.hpp"

#include "base/text.hpp"
#include "mines/layout_builder.hpp"

namespace uncover::app {
namespace {

Result<Bytes> piece_in(ByteView file, Id id) {
  records::Pack pack = records::read_pack(file);
  if (pack.newer > 0) return fail(tr("This board's mines were stored by a newer version of Uncover."));
  if (pack.records.size() != 1 || pack.records[0].key != records::Key{records::Kind::large_layout, id}) {
    return fail(tr("This board's mines are damaged or missing in storage. A backup can restore them."));
  }
  return std::move(pack.records[0].payload);
}

struct Unpacking {
  SharedBytes bitmap;
  LayoutBuilder builder;
  LargeLayouts::Opened done;
};

void build_slice(Host& host, const std::shared_ptr<Unpacking>& work) {
  constexpr int cells_a_slice = 1'000'000;
  if (!work->builder.advance(cells_a_slice)) return host.after(0, [&host, work] { build_slice(host, work); });
  host.redraw();
  work->done(std::make_shared<const Layout>(std::move(work->builder).finish()));
}

}  // namespace

records::StoredLayout pack_layout(const Layout& layout) { return {layout.spec(), layout.start(), layout.bitmap()}; }

Result<Layout> unpack_layout(const records::StoredLayout& layout) {
  return Layout::from_bitmap(layout.spec.size, layout.bitmap, layout.start);
}

void write_piece(Storage& storage, Id id, ByteView piece, Storage::Done done) {
  ByteWriter file;
  records::write_record({{records::Kind::large_layout, id}, 0, false, {piece.begin(), piece.end()}}, file);
  storage.write_large(id, file.view(), std::move(done));
}

std::map<Id, SharedBytes> LargeLayouts::unsaved() const {
  std::map<Id, SharedBytes> bitmaps;
  for (const auto& [id, layout] : unsaved_) bitmaps[id] = layout.bitmap;
  return bitmaps;
}

void LargeLayouts::add(Id id, Bytes bitmap, bool is_new) {
  unsaved_.try_emplace(id, std::make_shared<const Bytes>(std::move(bitmap)), is_new);
  wants_flush_();
}

void LargeLayouts::remove(Id id, std::size_t bytes) {
  unsaved_.erase(id);
  if (unsaved_.empty()) problem_.clear();
  for (std::size_t piece = 0; piece <= bytes / piece_bytes; ++piece) host_.storage().remove_large(id + piece);
}

void LargeLayouts::flush() {
  for (auto& [id, layout] : unsaved_) {
    if (!layout.writing) write_next(id, layout);
  }
}

void LargeLayouts::write_next(Id id, Unsaved& layout) {
  const ByteView rest = ByteView(*layout.bitmap).subspan(layout.pieces_written * piece_bytes);
  write_piece(host_.storage(), id + layout.pieces_written, rest.first(std::min(rest.size(), piece_bytes)),
              [this, id, bitmap = layout.bitmap](const Result<void>& outcome) { piece_written(id, bitmap, outcome); });
  layout.writing = true;
}

void LargeLayouts::piece_written(Id id, const SharedBytes& bitmap, const Result<void>& outcome) {
  const auto found = unsaved_.find(id);
  // It may have been removed meanwhile, and even added again.
  if (found == unsaved_.end() || found->second.bitmap != bitmap) return;
  Unsaved& layout = found->second;
  layout.writing = false;
  if (outcome && ++layout.pieces_written * piece_bytes <= bitmap->size()) return write_next(id, layout);

  // Half a layout would fill what room there is, and stay for good if the tab were closed.
  while (!outcome && layout.is_new && layout.pieces_written > 0)
    host_.storage().remove_large(id + --layout.pieces_written);

  const bool was_well = problem_.empty();
  if (outcome) unsaved_.erase(found);
  if (!outcome || unsaved_.empty()) problem_ = outcome ? "" : outcome.error().message;
  // After the first failure, the store's own retries come back here.
  if (!outcome && !was_well) return;
  wants_flush_();
  host_.redraw();
}

void LargeLayouts::read(Id id, const Read& done) {
  if (const auto found = unsaved_.find(id); found != unsaved_.end()) return done(found->second.bitmap);
  read_rest(id, std::make_shared<Bytes>(), done);
}

void LargeLayouts::read_rest(Id id, const std::shared_ptr<Bytes>& bitmap, const Read& done) {
  const Id piece_id = id + bitmap->size() / piece_bytes;
  host_.storage().read_large(piece_id, [this, id, piece_id, bitmap, done](const Result<Bytes>& file) {
    host_.redraw();
    const Result<Bytes> piece = file ? piece_in(*file, piece_id) : std::unexpected(file.error());
    if (!piece) return done(std::unexpected(piece.error()));
    const bool is_last = piece->size() != piece_bytes;
    if (!is_last) bitmap->reserve(most_bytes);
    bitmap->insert(bitmap->end(), piece->begin(), piece->end());
    is_last ? done(bitmap) : read_rest(id, bitmap, done);
  });
}

void LargeLayouts::complete(records::StoredLayout layout,
                            const std::function<void(Result<records::StoredLayout>)>& done) {
  if (layout.large_id == 0) return done(std::move(layout));
  read(layout.large_id, [layout, done](const Result<SharedBytes>& bitmap) {
    if (!bitmap) return done(std::unexpected(bitmap.error()));
    done(records::StoredLayout{layout.spec, layout.start, **bitmap, layout.large_id});
  });
}

void LargeLayouts::open(const records::StoredLayout& layout, const Opened& done) {
  if (layout.large_id == 0) return unpack(layout, std::make_shared<const Bytes>(layout.bitmap), done);
  read(layout.large_id, [this, layout, done](const Result<SharedBytes>& bitmap) {
    bitmap ? unpack(layout, *bitmap, done) : done(std::unexpected(bitmap.error()));
  });
}

void LargeLayouts::unpack(const records::StoredLayout& layout, const SharedBytes& bitmap, const Opened& done) {
  auto builder = LayoutBuilder::begin(layout.spec.size, *bitmap, layout.start);
  if (!builder) return done(std::unexpected(builder.error()));
  build_slice(host_, std::make_shared<Unpacking>(bitmap, std::move(*builder), done));
}

}  // namespace uncover::app
