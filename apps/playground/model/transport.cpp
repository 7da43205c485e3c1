#include "model/transport.hpp"

#include <algorithm>

namespace gambol::playground {
namespace {

/// After a fall, the character stands where it was this many seconds before the edge,
constexpr double footing_margin = 0.3;
/// if that was within this many.
constexpr double footing_memory = 60;

/// A trial starts this many seconds back, or half as far again to start on the ground, and runs as far ahead.
/// Further back, small changes add up until the two paths have nothing to do with each other.
constexpr double trial_reach = 1.25;

Ticks back_from(Ticks tick, Ticks ticks) { return tick - std::min(tick, ticks); }

}  // namespace

Transport::Transport(Session session, const Recording::Place& home)
    : session_(std::move(session)),
      tuned_(session_.tuning()),
      played_(session_.moveset()),
      home_(home),
      abyss_(session_.recording().level, home.position),
      mode_(session_.end() > 0 ? Mode::watching : Mode::playing),
      resumes_(mode_) {}

void Transport::retune(const Reading& tuning) {
    if (tuning.moveset().program() == session_.tuning().program()) return;
    session_.retune(tuning.moveset());
    tuned_ = tuning;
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

Recording::Place Transport::place_after_a_fall() const {
    if (const Result<ObjectReport> checkpoint = session_.world().report(session_.tidings().checkpoint))
        return {checkpoint->pose.position, heading(rotate(checkpoint->pose.rotation, unit_z))};

    const Ticks oldest = back_from(session_.tick(), session_.ticks_in(footing_memory));
    Ticks edge = session_.tick();
    while (edge > oldest && !session_.sample(edge).firm && !session_.sample(edge).teleported) --edge;
    if (!session_.sample(edge).firm) return home_;

    const Ticks furthest = back_from(edge, session_.ticks_in(footing_margin));
    Ticks safe = edge;
    while (safe > furthest && !session_.sample(safe).teleported && session_.sample(safe - 1).firm) --safe;
    const Vec3 run_up = horizontal(session_.sample(edge).position - session_.sample(safe).position);
    // A facing is in the reference frame, which is the world's only under ordinary gravity.
    const bool aims = run_up != Vec3{} && !session_.has_any_up();
    return {session_.sample(safe).position, aims ? heading(run_up) : session_.report().facing};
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
        if (abyss_.has_swallowed(session_.report(), session_.world(), session_.bodies()))
            session_.teleport(place_after_a_fall());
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
    if (played_.moveset().program() != session_.moveset().program()) played_ = session_.moveset();
    if (edits_between(played_, tuned_).count() == 0) return {};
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
