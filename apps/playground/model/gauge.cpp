#include "model/gauge.hpp"

namespace gambol::playground {

void Gauge::follow(const Moveset& moveset) {
    if (work_.valid()) {
        if (work_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        figures_ = work_.get();
    }
    // Copies of a moveset share their list of modules until one is edited.
    if (asked_ && asked_->modules().data() == moveset.modules().data()) return;
    asked_ = moveset;
    work_ = std::async(std::launch::async, [moveset] { return measure(moveset); });
}

void Gauge::wait_for(const Moveset& moveset) {
    for (follow(moveset); is_behind(); follow(moveset)) work_.wait();
}

}  // namespace gambol::playground
