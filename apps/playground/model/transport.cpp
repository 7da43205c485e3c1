#include "model/transport.hpp"

#include <algorithm>

#include "model/edits.hpp"

namespace gambol::playground {
namespace {

/// Metres below the level's lowest point: far enough to see that it is a fall.
constexpr double abyss_depth = 12;
/// After a fall, the character stands where it was this many seconds before the edge,
constexpr double footing_margin = 0.3;
/// if that was within this many.
constexpr double footing_memory = 60;

/// A trial starts this many seconds back, or half as far again to start on the ground, and runs as far ahead.
/// Further back, small changes add up until the two paths have nothing to do with each other.
constexpr double trial_reach = 1.25;

double lowest_point(const Level& level) {
    double lowest = largest_coordinate;
    for (const BodySettings& body : level.bodies) {
        const auto [low, high] = body.mesh.bounds();
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 point{corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y,
                             corner & 4 ? high.z : low.z};
            lowest = std::min(lowest, to_world({body.position, body.rotation}, point).y +
                                          std::min(body.platform.travel.y, 0.0));
        }
    }
    return lowest;
}

Ticks back_from(Ticks tick, Ticks ticks) { return tick - std::min(tick, ticks); }

}  // namespace

Transport::Transport(Session session, const Recording::Place& home)
    : session_(std::move(session)),
      home_(home),
      abyss_(std::min(lowest_point(session_.recording().level), home.position.y) - abyss_depth),
      mode_(session_.end() > 0 ? Mode::watching : Mode::playing),
      resumes_(mode_) {}

void Transport::retune(const Moveset& tuning) {
    if (tuning.program() == session_.tuning().program()) return;
    session_.retune(tuning);
    trial_is_stale_ = true;
    if (mode_ == Mode::watching) pause();
}

void Transport::pause() { seek(target()); }

void Transport::watch() {
    if (target() >= session_.end()) target_ = 0;
    mode_ = resumes_ = Mode::watching;
}

void Transport::toggle() {
    if (mode_ != Mode::paused) return pause();
    if (resumes_ == Mode::watching && target() < session_.end()) return watch();
    play();
}

void Transport::seek(Ticks tick) {
    mode_ = Mode::paused;
    target_ = std::min(tick, session_.end());
    session_.teleport({});
}

void Transport::step(int ticks) {
    if (ticks < 0) return seek(back_from(target(), static_cast<Ticks>(-ticks)));
    mode_ = Mode::paused;
    target_ = target() + static_cast<Ticks>(ticks);
}

void Transport::respawn() {
    session_.teleport(home_);
    play();
}

Recording::Place Transport::last_footing() const {
    const Ticks oldest = back_from(session_.tick(), session_.ticks_in(footing_memory));
    Ticks edge = session_.tick();
    while (edge > oldest && !session_.sample(edge).firm && !session_.sample(edge).teleported) --edge;
    if (!session_.sample(edge).firm) return home_;

    const Ticks furthest = back_from(edge, session_.ticks_in(footing_margin));
    Ticks safe = edge;
    while (safe > furthest && !session_.sample(safe).teleported && session_.sample(safe - 1).firm) --safe;
    const Vec3 run_up = horizontal(session_.sample(edge).position - session_.sample(safe).position);
    return {session_.sample(safe).position, run_up == Vec3{} ? session_.report().facing : heading(run_up)};
}

Status Transport::move(double seconds, Controls& controls) {
    if (const std::optional<Ticks> target = std::exchange(target_, {})) {
        trial_is_stale_ = true;
        Status status = session_.seek(*target);
        while (status && session_.tick() < *target) status = session_.play_tick(controls);
        return status;
    }
    if (mode_ == Mode::paused) return {};
    if (mode_ == Mode::playing) {
        if (session_.report().position.y < abyss_) session_.teleport(last_footing());
        return session_.play(seconds, controls);
    }
    Status status = session_.watch(seconds);
    if (session_.tick() == session_.end()) pause();
    return status;
}

Status Transport::update_trial() {
    if (mode_ != Mode::paused) trial_.reset();
    if (mode_ != Mode::paused || !std::exchange(trial_is_stale_, false)) return {};

    // The start stays put while the tick is within the trial, so that scrubbing moves the ghost along one
    // path.
    const Ticks now = session_.tick(), reach = session_.ticks_in(trial_reach);
    Ticks first = back_from(now, reach), last = now + reach;
    if (trial_ && now >= trial_->first && now < trial_->first + trial_->samples.size()) {
        first = trial_->first;
        last = first + trial_->samples.size() - 1;
    } else {
        while (first > back_from(now, reach + reach / 2) && !session_.sample(first).grounded) --first;
    }
    trial_.reset();
    if (edits_between(session_.moveset(), session_.tuning()).count() == 0) return {};
    Result<Trial> trial = session_.try_tuning(session_.tuning(), first, last);
    if (!trial) return trial.error();
    trial_ = *std::move(trial);
    return {};
}

Status Transport::update(double seconds, Controls& controls) {
    if (Status status = move(seconds, controls); !status) {
        mode_ = Mode::paused;
        return status;
    }
    return update_trial();
}

}  // namespace gambol::playground
