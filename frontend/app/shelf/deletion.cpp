#include "app/shelf/deletion.hpp"

#include "app/storage/bin.hpp"

namespace uncover::app {

void offer_to_bring_back(Services services, std::vector<Id> ids, std::string report, std::string action_label) {
  const auto bring_all_back = [services, ids = std::move(ids)] {
    bool all = true;
    for (const Id id : ids) all = bring_back(services.store, id) && all;
    services.store.tell_changed();
    services.notices.show({all ? tr("Restored.") : tr("Some of that is no longer among the recently deleted.")});
  };
  services.notices.show({.text = std::move(report),
                         .action_label = std::move(action_label),
                         .action = bring_all_back,
                         .link_label = tr("Recently deleted"),
                         .link = Route{Page::storage}.fragment()});
}

void delete_with_undo(Services services, records::Key key, std::string report) {
  move_to_bin(services.store, key);
  offer_to_bring_back(services, {key.id}, std::move(report), tr("Undo"));
}

}  // namespace uncover::app
