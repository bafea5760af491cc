#include "app/game/dealer.hpp"

#include "app/jobs/requests.hpp"

namespace uncover::app {

void Dealer::deal(BoardSpec spec, Cell start, bool no_guess) {
  spec_ = spec;
  start_ = start;
  deal_again(no_guess);
}

void Dealer::deal_again(bool no_guess) {
  cancel();
  since_ = services_.host.uptime();
  const GenerateRequest request{
      spec_, start_, services_.settings.first_click(), no_guess, services_.host.entropy(), services_.settings.grade()};
  job_.start(request, [this](Result<records::StoredLayout> placed) {
    if (placed) return unpack(std::move(*placed));
    since_.reset();
    failure_ = placed.error();
    failed_();
  });
}

void Dealer::unpack(records::StoredLayout placed) {
  const auto packed = std::make_shared<records::StoredLayout>(std::move(placed));
  const auto unpacked = unpacking_.guard([this, packed](const Result<SharedLayout>& layout) {
    since_.reset();
    dealt_(std::move(*packed), *layout);
  });
  services_.store.large_layouts().unpack(*packed, SharedBytes(packed, &packed->bitmap), unpacked);
}

void Dealer::cancel() {
  job_.cancel();
  unpacking_.renew();
  since_.reset();
  failure_.reset();
}

}  // namespace uncover::app
