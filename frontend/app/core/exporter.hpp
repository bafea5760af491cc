// Boards out, as files and links. An export carries on when the player leaves the screen that began it.
#pragma once

#include "app/core/notices.hpp"
#include "app/core/route.hpp"
#include "app/jobs/jobs.hpp"
#include "app/storage/store.hpp"
#include "uncover/formats.hpp"
#include "uncover/replay.hpp"

namespace uncover::app {

/// A name without what file systems refuse.
std::string file_stem(std::string name);

class Exporter {
 public:
  Exporter(Host& host, Store& store, Notices& notices) : host_(host), store_(store), notices_(notices), job_(host) {}

  /// Hands a file to the user and says how that went, and then `remark`.
  void offer_file(const std::string& name, ByteView bytes, std::string_view remark = {});
  void export_board(formats::Format format, const std::string& name, const records::StoredLayout& layout);
  void export_replay(formats::Format format, const std::string& name, replay::Recording recording);
  void copy_link(const std::string& name, const records::StoredLayout& layout);
  /// Copies the address of a route that holds all that it shows, and then says `copied`.
  void copy_route(const Route& route, const std::string& copied);
  /// The whole address of a route, for someone else.
  std::string address_of(const Route& route) const;
  /// Offers text in the system's share sheet, or else copies it and says `copied`. If that fails too it says `failed`,
  /// and offers a file. Call it from the click's handler: a browser shares and copies in no later turn.
  void share(const std::string& text, const std::string& copied, const std::string& failed,
             const std::string& file_name);

  bool busy() const { return job_.running(); }
  void cancel() { job_.cancel(); }

 private:
  void copy(const std::string& text, const std::string& copied, const std::string& failed,
            const std::string& file_name);

  Host& host_;
  Store& store_;
  Notices& notices_;
  Job job_;
};

}  // namespace uncover::app
