#include "model/ghost.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::playground {
namespace {

/// In ticks. It keeps a moment at which both clocks tick from being rounded to either side.
constexpr double tick_rounding = 1e-6;
/// A ghost plays at most this many new ticks in a frame, so that joining a long play does not freeze the
/// window.
constexpr Ticks most_new_ticks = 500;

/// The buttons of the player's last tick, and any that went down since its first, so that no tap is lost.
unsigned buttons_in(const Script& script, Ticks first, Ticks last) {
    unsigned held = script.at(last).held();
    for (Ticks tick = first; tick < last; ++tick)
        held |= script.at(tick).held() & ~unsigned{script.at(tick - 1).held()};
    return held;
}

/// The player's input from `first` to `last`, as one tick of another moveset's.
Input input_for(const Moveset& moveset, const Recording& played, Ticks first, Ticks last) {
    const Input given = played.script.at(last);
    Input input{.move = given.move, .view_heading = given.view_heading, .view_pitch = given.view_pitch};
    const unsigned held = buttons_in(played.script, first, last);
    if (held == 0) return input;
    const std::span<const std::string> names = moveset_at(played, last).buttons(), own = moveset.buttons();
    for (std::size_t index = 0; index < own.size(); ++index) {
        const auto same = std::ranges::find(names, own[index]);
        // A press of `cap` is a touch of the player's cap, and a ghost throws its own.
        if (same != names.end() && *same != "cap" && (held >> (same - names.begin()) & 1U) != 0)
            input.hold({static_cast<std::uint8_t>(index)});
    }
    return input;
}

}  // namespace

Ghost::Ghost(std::filesystem::path preset, std::uint32_t colour, Session session)
    : preset_(std::move(preset)),
      colour_(colour),
      session_(std::move(session)),
      abyss_(session_.recording().level, session_.recording().start.position),
      earlier_(session_.appearance()) {}

Result<Ghost> Ghost::start(std::filesystem::path preset, const Moveset& moveset, std::uint32_t colour,
                           const Session& player) {
    const Recording& played = player.recording();
    Recording own;
    own.level = played.level;
    own.level.sources.clear();  // It is never saved.
    own.moveset = moveset;
    own.rate = moveset.scale().rate;
    own.start = played.start;
    own.velocity = played.velocity;
    own.powers = played.powers;
    own.surface = played.surface;
    Result<Session> session = Session::start(std::move(own));
    if (!session) return session.error();
    return Ghost(std::move(preset), colour, *std::move(session));
}

Appearance Ghost::appearance() const {
    Appearance now = session_.appearance();
    if (share_ >= 1 || session_.sample(session_.tick()).teleported) return now;
    now.figure = interpolate(earlier_.figure, now.figure, share_);
    now.pose = {lerp(earlier_.pose.position, now.pose.position, share_),
                interpolate(earlier_.pose.rotation, now.pose.rotation, share_)};
    return now;
}

/// The player's tick during which one of the ghost's begins.
Ticks Ghost::cue_for(Ticks tick, const Session& player) const {
    if (tick == 0) return 0;
    const double begun = static_cast<double>(tick - 1) * player.recording().rate / session_.recording().rate;
    return std::min(static_cast<Ticks>(begun + tick_rounding) + 1, player.tick());
}

/// Where it is put, if anywhere, for the player's ticks from `first` to `last`.
std::optional<Recording::Place> Ghost::place_before(const Session& player, const Gatherings& gatherings,
                                                    Ticks first, Ticks last) const {
    std::optional<Recording::Place> place;
    if (player.sample(last).grounded &&
        abyss_.has_swallowed(session_.report(), session_.world(), session_.bodies()))
        place = {player.sample(last).position, session_.report().facing};
    for (Ticks tick = first; tick <= last; ++tick) {
        if (gatherings.contains(tick)) place = gatherings.at(tick);
        for (const Recording::Change& change : changes_in(player.recording(), tick, tick)) {
            if (change.teleport) place = change.teleport;
        }
    }
    return place;
}

Status Ghost::step(const Session& player, const Gatherings& gatherings) {
    const Ticks now = session_.tick();
    if (now < session_.end()) return session_.replay_tick();
    const Ticks first = cue_for(now, player) + 1, last = cue_for(now + 1, player);
    session_.teleport(place_before(player, gatherings, first, last));
    return session_.play_tick(input_for(session_.moveset(), player.recording(), first, last));
}

Status Ghost::follow(const Session& player, const Gatherings& gatherings) {
    const double moment = std::min(player.moment() * session_.recording().rate / player.recording().rate,
                                   static_cast<double>(Session::longest));
    const auto wanted = static_cast<Ticks>(std::max(std::ceil(moment - tick_rounding), 0.0));
    const Ticks target = std::min(wanted, session_.end() + most_new_ticks);
    is_behind_ = target < wanted;
    share_ = std::min(moment + 1 - static_cast<double>(wanted), 1.0);
    if (target == session_.tick()) return {};

    // It stops a tick short, to be drawn between the two.
    const Ticks before = std::max<Ticks>(target, 1) - 1, known = std::min(before, session_.end());
    const bool is_near = session_.tick() <= known && known - session_.tick() < Session::keyframe_interval;
    Status status = is_near ? Status() : session_.seek(known);
    while (status && session_.tick() < before) status = step(player, gatherings);
    earlier_ = session_.appearance();
    return status && session_.tick() < target ? step(player, gatherings) : status;
}

}  // namespace gambol::playground
