#include "model/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gambol::playground {
namespace {

/// Seconds between recorded changes of tuning. A dragged slider would otherwise add a moveset on every tick.
constexpr double retuning_interval = 0.05;

/// A ghost's figure is moved for just its last few ticks, since its springs forget in this many seconds.
constexpr double figure_memory = 0.4;

/// The inputs and teleports after the tick `first`, with one tuning throughout.
Recording excerpt(const Recording& whole, const Moveset& tuning, Ticks first, Ticks last) {
    Recording part;
    part.ticks = last;
    part.changes.push_back({.tick = first + 1, .moveset = tuning});
    for (const Recording::Change& change : changes_in(whole, first + 1, last))
        part.changes.push_back({.tick = change.tick, .teleport = change.teleport});
    for (Ticks tick = first + 1; tick <= last; ++tick)
        part.script.rows.push_back({tick, whole.script.at(tick)});
    return part;
}

/// Gives a script that has a view, and never turns the camera, the turns that keep a first-person camera on
/// that view. They become input like any other, so seeking and saving need know nothing of it.
Status turn_camera_with_view(Recording& recording) {
    if (!recording.script.has_view || recording.script.has_turn) return {};
    Result<Replay> replay = start_replay(recording);
    if (!replay) return replay.error();
    const Script typed = std::exchange(recording.script, {.rows = {}, .has_turn = true, .has_view = true});
    // In degrees. Less is rounding, and not worth a row.
    constexpr double least_turn = 1e-6;
    for (Ticks tick = 1; tick <= recording.ticks; ++tick) {
        Input input = typed.at(tick);
        const View view = *replay->world.view(replay->camera);
        const Vec3 ahead = rotate(inverse(replay->world.report(replay->character)->frame), view.forward);
        const Vec2 turn{angle_difference(input.view_heading, heading(ahead)),
                        input.view_pitch - (90 - angle_between(ahead, unit_y))};
        if (view.rig == Rig::first_person && std::abs(turn.x) + std::abs(turn.y) > least_turn)
            input.turn = turn;
        if (input != recording.script.at(tick)) recording.script.rows.push_back({tick, input});
        if (Status status = prepare_tick(recording, *replay); !status) return status;
        replay->world.step();
    }
    return {};
}

void hear(Tidings& tidings, const Event& event) {
    if (event.object) tidings.last_about_an_object = event.tick;
    if (event.name == events::checkpoint) tidings.checkpoint = event.object;
    if (event.name == events::caught || event.name == events::opened || event.name == events::dialog)
        tidings.engaged = event.object;
    if (event.name == events::dialog) tidings.dialog = static_cast<int>(event.value);
}

}  // namespace

std::span<const Recording::Change> changes_in(const Recording& recording, Ticks first, Ticks last) {
    const auto& changes = recording.changes;
    return {std::ranges::lower_bound(changes, first, {}, &Recording::Change::tick),
            std::ranges::upper_bound(changes, last, {}, &Recording::Change::tick)};
}

const Moveset& moveset_at(const Recording& recording, Ticks tick) {
    const std::span<const Recording::Change> changes = changes_in(recording, 1, tick);
    for (std::size_t count = changes.size(); count > 0; --count) {
        if (const std::optional<Moveset>& moveset = changes[count - 1].moveset) return *moveset;
    }
    return recording.moveset;
}

Session::Session(Recording recording, Replay replay, std::size_t snapshot_memory)
    : recording_(std::move(recording)),
      replay_(std::move(replay)),
      snapshot_memory_(snapshot_memory),
      tuning_(last_moveset(recording_)),
      has_own_gravity_(gambol::has_own_gravity(recording_.level)) {
    adopt(recording_.moveset);
    for (std::size_t place = 0; place < bodies().size(); ++place) places_[bodies()[place].index] = place;
    // Growing would copy the rows in the middle of a frame, and pages that are never written cost nothing.
    recording_.script.rows.reserve(longest);
    figure_.update(*replay_.world.animation(replay_.character), {}, 1 / recording_.rate);
    samples_.push_back(take_sample(recording_, {}));
    add_keyframe();
}

Result<Session> Session::start(Recording recording, std::size_t snapshot_memory) {
    if (recording.ticks > longest) {
        return Error{fmt::format("it has {} ticks, and the playground holds at most {}; gambol run plays it",
                                 recording.ticks, longest)};
    }
    if (Status status = turn_camera_with_view(recording); !status) return status.error();
    Result<Replay> replay = start_replay(recording);
    if (!replay) return replay.error();
    Session session(std::move(recording), *std::move(replay), snapshot_memory);
    while (session.tick() < session.end()) {
        if (Status status = session.run_tick(session.recording_); !status) return status.error();
        if (!session.departure_) session.departure_ = gambol::departure(session.recording_, session.replay_);
    }
    if (Status status = session.replay_.world.explain(session.replay_.character, true); !status)
        return status.error();
    if (Status status = session.seek(0); !status) return status.error();
    return session;
}

Ticks Session::ticks_in(double seconds) const {
    return static_cast<Ticks>(std::llround(seconds * recording_.rate));
}

double Session::share_of_tick() const { return between_ticks_ ? std::clamp(backlog_, 0.0, 1.0) : 1; }

double Session::seconds() const { return (static_cast<double>(tick()) + share_of_tick()) / recording_.rate; }

Appearance Session::appearance() const {
    Cap cap = cap_;
    if (earlier_cap_.phase != Cap::Phase::worn && earlier_cap_.seconds < cap.seconds)
        cap.position = lerp(earlier_cap_.position, cap.position, share_of_tick());
    return {between_ticks_ ? interpolate(earlier_figure_, figure_, share_of_tick()) : figure_,
            *world().pose(replay_.character),
            *world().view(replay_.camera),
            throw_button_ ? std::optional(cap) : std::nullopt,
            vitals(),
            world().report(replay_.character)->powers,
            has_health_ && !recording_.level.objects.empty()};
}

LevelIndex Session::place_of(Body body) const {
    const auto found = places_.find(body.index);
    return found != places_.end() && bodies()[found->second] == body ? LevelIndex(found->second)
                                                                     : std::nullopt;
}

std::optional<Vitals> Session::vitals() const {
    return has_health_ ? std::optional(*world().vitals(replay_.character)) : std::nullopt;
}

std::optional<Vec3> Session::up_at(Vec3 point) const {
    const Result<Pull> pull = world().gravity_at(point, {.surfaces = feels_surfaces_});
    return pull && pull->direction != Vec3{} ? std::optional(-pull->direction) : std::nullopt;
}

void Session::adopt(const Moveset& moveset) {
    moveset_ = moveset;
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(moveset.modules(),
                                   [&](const Module& module) { return module->name == name; });
    };
    feels_surfaces_ = has("surface_gravity");
    has_health_ = has("health");
    throw_button_.reset();
    if (has("cap_throw")) throw_button_ = Button{static_cast<std::uint8_t>(*moveset.get("cap_throw.button"))};
}

Session::Keyframe Session::keyframe() const {
    Keyframe saved{{}, moveset_, figure_, cap_, tidings_};
    world().save(saved.snapshot);
    saved.snapshot.shrink_to_fit();
    return saved;
}

/// When they outgrow their memory, every second one goes.
void Session::add_keyframe() {
    snapshot_bytes_ += keyframes_.emplace_back(keyframe()).snapshot.size();
    if (snapshot_bytes_ <= snapshot_memory_ || keyframes_.size() == 1) return;
    const std::size_t kept = (keyframes_.size() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index) std::swap(keyframes_[index], keyframes_[2 * index]);
    keep_keyframes(kept);
    spacing_ *= 2;
}

void Session::keep_keyframes(std::size_t count) {
    for (; keyframes_.size() > count; keyframes_.pop_back())
        snapshot_bytes_ -= keyframes_.back().snapshot.size();
}

Status Session::restore(const Keyframe& keyframe) {
    if (Status status = replay_.world.set_moveset(replay_.character, keyframe.moveset); !status)
        return status;
    adopt(keyframe.moveset);
    cap_ = earlier_cap_ = keyframe.cap;
    tidings_ = keyframe.tidings;
    figure_ = earlier_figure_ = keyframe.figure;
    return replay_.world.restore(keyframe.snapshot);
}

void Session::cut_future() {
    const auto cut = [this](auto& list, auto tick_of) {
        list.erase(std::ranges::upper_bound(list, tick(), {}, tick_of), list.end());
    };
    cut(recording_.script.rows, &Script::Row::tick);
    cut(recording_.changes, &Recording::Change::tick);
    cut(recording_.checks, &Recording::Check::tick);
    before_sought_.reset();
    samples_.resize(tick() + 1);
    keep_keyframes(tick() / spacing_ + 1);
    if (std::exchange(recording_.ticks, tick()) > tick()) ++takes_;
}

Input Session::input_from(Controls& controls) const {
    return controls.next(*world().view(replay_.camera), world().report(replay_.character)->frame,
                         1 / recording_.rate);
}

void Session::record(Input input, double retuning_wait) {
    cut_future();
    const Ticks next = recording_.ticks = tick() + 1;

    std::vector<Recording::Change>& changes = recording_.changes;
    const bool due = changes.empty() || changes.back().tick + ticks_in(retuning_wait) <= next;
    if (due && tuning_.program() != moveset_.program()) changes.push_back({.tick = next, .moveset = tuning_});
    if (teleport_) changes.push_back({.tick = next, .teleport = std::exchange(teleport_, {})});

    // A touch goes in the recording as a press, so a replay needs no cap.
    if (cap_.touched) {
        if (const Result<Button> touch = (due ? tuning_ : moveset_).button("cap")) input.hold(*touch);
    }
    if (input != recording_.script.at(next)) recording_.script.rows.push_back({next, input});
}

Sample Session::take_sample(const Recording& source, const Sample& last) {
    const Report now = *world().report(replay_.character);
    const auto state = std::ranges::find(states_, now.state) - states_.begin();
    if (state == std::ssize(states_)) states_.emplace_back(now.state);

    bool firm = false;
    if (const LevelIndex ground = now.grounded ? place_of(now.ground.body) : std::nullopt) {
        const BodySettings& body = recording_.level.bodies[*ground];
        const bool clings = now.animation == Animation::hang || now.animation == Animation::climb;
        firm = !body.platform.moves() && body.conveyor == Vec3{} && body.bounce == 0 && !clings;
    }
    const bool teleported = std::ranges::any_of(
        changes_in(source, tick(), tick()), [](const auto& change) { return change.teleport.has_value(); });
    const double speed = length(now.velocity - now.up * dot(now.velocity, now.up));
    const double height = has_any_up()
                              ? world().animation(replay_.character)->ground_distance.value_or(last.height)
                              : now.position.y;
    const auto rough = [](double part) { return static_cast<std::int8_t>(std::lround(127 * part)); };
    return {now.position,
            static_cast<float>(speed),
            static_cast<float>(height),
            {rough(now.up.x), rough(now.up.y), rough(now.up.z)},
            static_cast<std::uint16_t>(state),
            now.grounded,
            firm,
            teleported};
}

void Session::finish_tick(const Recording& source) {
    for (const Recording::Change& change : changes_in(source, tick(), tick())) {
        if (change.moveset) adopt(*change.moveset);
        if (change.teleport) cap_ = {};
    }
    earlier_cap_ = cap_;
    const bool held = throw_button_ && (source.script.at(tick()).held() >> throw_button_->index & 1U) != 0;
    move_cap(cap_, world(), replay_.character, held);

    // A frame's events pile up over its ticks.
    const std::span<const Event> events = world().events();
    const std::span fresh(std::ranges::lower_bound(events, tick(), {}, &Event::tick), events.end());
    const Vitals now = vitals().value_or(Vitals{});
    for (const Event& event : fresh) hear(tidings_, event);
    if (std::exchange(tidings_.stars, now.stars) < now.stars) tidings_.star_won = tick();
    earlier_figure_ = figure_;
    figure_.update(*world().animation(replay_.character), fresh, 1 / recording_.rate,
                   world().motion(replay_.character)->position, static_cast<bool>(now.held));

    if (tick() < samples_.size()) return;
    samples_.push_back(take_sample(source, samples_.back()));
    if (tick() % spacing_ == 0) add_keyframe();
}

Status Session::step_world(const Recording& source) {
    Status status = prepare_tick(source, replay_);
    if (status) replay_.world.step();
    return status;
}

Status Session::run_tick(const Recording& source) {
    if (Status status = step_world(source); !status) return status;
    finish_tick(source);
    between_ticks_ = false;
    return {};
}

void Session::look() {
    report_ = *world().report(replay_.character);
    Result<Explanation> explained = world().explanation(replay_.character);
    explanation_ = explained && tick() > 0 ? *std::move(explained) : Explanation{};
}

Status Session::advance(double seconds, Controls* controls) {
    Status prepared;
    const auto prepare = [&] {
        if (controls != nullptr) record(input_from(*controls), retuning_interval);
        if (Status status = prepare_tick(recording_, replay_); !status) prepared = status;
    };
    const Result<int> ticks = replay_.world.advance(seconds, {prepare, [this] { finish_tick(recording_); }});
    if (!ticks) return ticks.error();
    backlog_ += std::min(seconds, WorldSettings().longest_frame) * recording_.rate - *ticks;
    if (*ticks == 0) return {};
    between_ticks_ = true;
    look();
    return prepared;
}

Status Session::play(double seconds, Controls& controls) { return advance(seconds, &controls); }

Status Session::play_tick(Controls& controls) { return play_tick(input_from(controls)); }

Status Session::play_tick(const Input& input) {
    record(input, 0);
    return replay_tick();
}

Status Session::replay_tick() {
    Status status = run_tick(recording_);
    look();
    return status;
}

Status Session::watch(double seconds) {
    const double due = std::min(seconds, WorldSettings().longest_frame) * recording_.rate + 1;
    return due >= static_cast<double>(end() - tick()) ? seek(end()) : advance(seconds, nullptr);
}

Status Session::seek(Ticks target) {
    target = std::min(target, end());
    // The target itself is always run, since a snapshot holds no explanation.
    const Ticks before = std::max<Ticks>(target, 1) - 1;
    if (std::exchange(sought_, target) != target) before_sought_.reset();
    Status status = restore(before_sought_ ? *before_sought_ : keyframes_[before / spacing_]);
    while (status && tick() < before) status = run_tick(recording_);
    if (status && !before_sought_) before_sought_ = keyframe();
    if (status && tick() < target) status = run_tick(recording_);
    between_ticks_ = false;
    look();
    return status;
}

Result<Trial> Session::try_tuning(const Moveset& tuning, Ticks first, Ticks last) {
    const Ticks now = tick();
    first = std::min(first, now) / keyframe_interval * keyframe_interval;
    last = std::clamp(last, now, end());
    const Recording part = excerpt(recording_, tuning, first, last);

    Trial trial{first, {samples_[first]}, appearance()};
    Status status = restore(keyframes_[first / spacing_]);
    replay_.world.explain(replay_.character, false);
    while (status && tick() < first) status = run_tick(recording_);
    while (status && tick() < last) {
        const bool is_seen = tick() < now && now - tick() <= ticks_in(figure_memory);
        status = is_seen ? run_tick(part) : step_world(part);
        trial.samples.push_back(take_sample(part, trial.samples.back()));
        if (tick() == now) trial.ghost = appearance();
    }
    replay_.world.explain(replay_.character, true);
    if (Status back = seek(now); !back) return back.error();
    return status ? Result<Trial>(std::move(trial)) : status.error();
}

}  // namespace gambol::playground
