#include "app/storage/large_layouts.hpp"

#include "mines/layout_builder.hpp"

namespace uncover::app {
namespace {

Result<Bytes> bitmap_in(ByteView file, Id id) {
  library::Pack pack = library::read_pack(file);
  if (pack.newer > 0) return fail("This board's mines were stored by a newer version of Uncover.");
  if (pack.records.size() != 1 || pack.records[0].key != library::Key{library::Kind::large_layout, id}) {
    return fail("This board's mines are damaged or missing in storage. A backup can restore them.");
  }
  return std::move(pack.records[0].payload);
}

struct Unpacking {
  std::shared_ptr<const library::StoredLayout> packed;
  LayoutBuilder builder;
  LargeLayouts::Opened done;
};

void build_slice(Host& host, const std::shared_ptr<Unpacking>& work) {
  constexpr int cells_a_slice = 2'000'000;
  if (!work->builder.advance(cells_a_slice)) return host.after(0, [&host, work] { build_slice(host, work); });
  host.redraw();
  work->done(std::make_shared<const Layout>(std::move(work->builder).finish()));
}

}  // namespace

library::StoredLayout pack_layout(const Layout& layout) { return {layout.spec(), layout.start(), layout.bitmap()}; }

Result<Layout> unpack_layout(const library::StoredLayout& layout) {
  return Layout::from_bitmap(layout.spec.size, layout.bitmap, layout.start);
}

void LargeLayouts::add(Id id, Bytes bitmap) {
  ByteWriter file;
  library::write_record({{library::Kind::large_layout, id}, 0, false, std::move(bitmap)}, file);
  unsaved_.try_emplace(id, file.take());
  flush();
}

void LargeLayouts::remove(Id id) {
  unsaved_.erase(id);
  if (unsaved_.empty()) problem_.clear();
  host_.storage().remove_large(id);
}

void LargeLayouts::flush() {
  for (auto& [id, layout] : unsaved_) {
    if (std::exchange(layout.writing, true)) continue;
    host_.storage().write_large(id, layout.file, [this, written = id](const Result<void>& outcome) {
      const auto found = unsaved_.find(written);
      if (found == unsaved_.end()) return;
      found->second.writing = false;
      const bool was_well = problem_.empty();
      if (outcome) unsaved_.erase(found);
      if (!outcome || unsaved_.empty()) problem_ = outcome ? "" : outcome.error().message;
      // After the first failure, the store's own retries come back here.
      if (outcome || was_well) changed_();
      if (was_well != problem_.empty()) host_.redraw();
    });
  }
}

void LargeLayouts::read(Id id, const std::function<void(Result<Bytes>)>& done) {
  if (const auto found = unsaved_.find(id); found != unsaved_.end()) {
    done(bitmap_in(found->second.file, id));
    return;
  }
  host_.storage().read_large(id, [this, id, done](const Result<Bytes>& file) {
    done(file ? bitmap_in(*file, id) : std::unexpected(file.error()));
    host_.redraw();
  });
}

void LargeLayouts::complete(library::StoredLayout layout,
                            const std::function<void(Result<library::StoredLayout>)>& done) {
  if (layout.large_id == 0) {
    done(std::move(layout));
    return;
  }
  read(layout.large_id, [layout, done](Result<Bytes> bitmap) {
    if (!bitmap) return done(std::unexpected(bitmap.error()));
    done(library::StoredLayout{layout.spec, layout.start, std::move(*bitmap), layout.large_id});
  });
}

void LargeLayouts::open(const library::StoredLayout& layout, const Opened& done) {
  complete(layout, [this, done](Result<library::StoredLayout> whole) {
    if (!whole) return done(std::unexpected(whole.error()));
    unpack(std::make_shared<const library::StoredLayout>(std::move(*whole)), done);
  });
}

void LargeLayouts::unpack(const std::shared_ptr<const library::StoredLayout>& layout, const Opened& done) {
  auto builder = LayoutBuilder::begin(layout->spec.size, layout->bitmap, layout->start);
  if (!builder) return done(std::unexpected(builder.error()));
  build_slice(host_, std::make_shared<Unpacking>(layout, std::move(*builder), done));
}

}  // namespace uncover::app
