// Boards out, as files and links. An export carries on when the player leaves the screen that began it.
#pragma once

#include "app/core/notices.hpp"
#include "app/core/route.hpp"
#include "app/jobs/jobs.hpp"
#include "app/storage/store.hpp"
#include "uncover/formats.hpp"

namespace uncover::app {

class Exporter {
 public:
  Exporter(Host& host, Store& store, Notices& notices) : host_(host), store_(store), notices_(notices), job_(host) {}

  /// Hands a file to the user and says how that went, and then `remark`.
  void offer_file(const std::string& name, ByteView bytes, std::string_view remark = {});
  /// `log` goes into formats that hold a replay.
  void export_board(formats::Format format, const std::string& name, const records::StoredLayout& layout,
                    std::vector<Event> log = {});
  void export_replay(const records::StoredLayout& layout, std::span<const Event> log) {
    export_board(formats::Format::rawvf, "uncover-replay", layout, {log.begin(), log.end()});
  }
  void copy_link(const std::string& name, const records::StoredLayout& layout);
  /// Copies the address of a route that holds all that it shows, and then says `copied`.
  void copy_route(const Route& route, const std::string& copied);

  bool busy() const { return job_.running(); }
  void cancel() { job_.cancel(); }

 private:
  Host& host_;
  Store& store_;
  Notices& notices_;
  Job job_;
};

}  // namespace uncover::app
