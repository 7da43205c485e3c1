#include "outing.hpp"

#include <algorithm>

namespace gambol::exploring {
namespace {

/// In seconds. An outing goes on past its usual time while it finds new ground, or is in the middle of
/// something.
constexpr double usual_time = 2, grace_time = 0.7, longest_time = 20;
/// A body that stays within this many metres for this many seconds, whatever is pressed, may be wedged.
constexpr double wedge_reach = 0.5, wedge_time = 1.9;
/// No camp is made of a fall faster than this, in m/s: little can be done from one that could not be before.
constexpr double fastest_camped_fall = 3;
/// A camp gives way to one that is reached in this share of its time.
constexpr double worthwhile_saving = 0.85;
constexpr std::uint8_t most_prizes = 8;
/// Exits, wedges and crossings count once in a cube of 2^this cells.
constexpr int incident_shift = 2;
/// About so many camps on the ground are enough for any level.
constexpr double most_places = 200'000;

std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0;
    for (const char letter : text) hash = hash * 131 + static_cast<unsigned char>(letter);
    return hash;
}

bool is_borne(const Report& character) {
    return character.grounded || (character.traits & submerged) != 0 ||
           character.animation == Animation::ladder;
}

class Walk {
public:
    Walk(const Expedition& expedition, const Archive& archive, Replay& replay, Outing& outing)
        : expedition_(expedition), archive_(archive), replay_(replay), outing_(outing) {
        const Camp& camp = archive.camps[outing.camp];
        if (const Status status = replay.world.restore(camp.snapshot); !status) abort_with(status.error());
        now_ = {{}, camp.position, camp.last_stood, camp.brink,     camp.place, none, camp.ticks,
                0,  camp.prizes,   camp.grounded,   camp.checked_in};
        outing.leg.before = camp.leg;
        outing.ticks_before = camp.ticks;
        anchor_ = outing.nearest = camp.position;
        cell_ = cell_at(camp.position);
        near_ = expedition.targets.near(cell_);
    }

    void run() {
        World& world = replay_.world;
        const Report start = report();
        axis_ = start.up * start.height;
        Player player(expedition_.repertoire, outing_.leg.style, outing_.leg.seed, start);
        Motion motion = *world.motion(replay_.character);
        int end = ticks_in(usual_time);
        for (int tick = 1; !over_ && tick <= std::min(end, ticks_in(longest_time)); ++tick) {
            world.set_input(replay_.character, player.next(world, replay_.character, motion));
            world.step();
            const Motion before = std::exchange(motion, *world.motion(replay_.character));
            outing_.leg.ticks = static_cast<std::uint16_t>(tick);
            const std::size_t known = outing_.cells.size();
            note(motion, before);
            watch_for_wedge(player.is_waiting());
            if (player.is_waiting()) ++end;
            if (outing_.cells.size() > known || !motion.grounded)
                end = std::max(end, tick + ticks_in(motion.grounded ? grace_time : 0) + 1);
            if (player.is_in_a_move() ||
                (still_ticks_ > ticks_in(grace_time) && still_ticks_ < ticks_in(wedge_time)))
                end = std::max(end, tick + 1);
        }
    }

private:
    int ticks_in(double seconds) const { return static_cast<int>(seconds * expedition_.repertoire.rate); }
    Report report() const { return *replay_.world.report(replay_.character); }

    void note(const Motion& motion, const Motion& before) {
        ++now_.ticks;
        now_.position = motion.position;
        now_.grounded = motion.grounded;
        if (motion.grounded) now_.last_stood = motion.position;
        if (dot(motion.position - now_.last_stood, up_) >= 0) now_.brink = motion.position;
        bool jumped = false;
        for (const Event& event : replay_.world.events()) jumped |= note(event);
        if (expedition_.settings->audits) audit(before, jumped);
        if (const GridCell cell = cell_at(motion.position);
            cell != cell_ || motion.grounded != before.grounded) {
            cell_ = cell;
            note_cell();
        }
        for (const std::uint32_t object : near_) try_touching(object);
        for (const std::uint32_t object : expedition_.targets.roaming()) try_touching(object);
        if (expedition_.goal) note_approach(*expedition_.goal, motion);
    }

    /// True if it may have put the character somewhere else.
    bool note(const Event& event) {
        const bool is_prize = (event.name == events::collected && event.detail == "star_or_key") ||
                              event.name == events::unlocked;
        if (is_prize && now_.prizes < most_prizes) ++now_.prizes;
        if (const LevelIndex object =
                event.object ? expedition_.targets.index_of(event.object) : std::nullopt)
            reach(static_cast<std::uint32_t>(*object));
        const bool asks_the_host =
            event.name == events::warp || event.name == events::dialog || event.name == events::level_ended;
        const auto is_automatic = [&] {
            const Result<ObjectReport> object = replay_.world.report(event.object);
            return object && object->facts.automatic;
        };
        now_.checked_in |= event.name == events::checkpoint;
        if (event.name == events::died || (asks_the_host && !is_automatic())) leave_play();
        return event.name == events::warp || event.name == events::respawned;
    }

    void note_cell() {
        const Report character = report();
        up_ = character.up;
        near_ = expedition_.targets.near(cell_);
        const std::uint64_t kind = now_.prizes + std::uint64_t{character.powers} * (most_prizes + 1);
        if (is_borne(character)) {
            if (!archive_.cells.holds(cell_) && std::ranges::count(outing_.cells, cell_) == 0)
                outing_.cells.push_back(cell_);
            // Water has far more cells than a floor, so its places are larger, and have keys of their own.
            const int afloat = now_.grounded ? 0 : 1;
            const GridCell place = coarse(cell_, expedition_.place_shift + afloat);
            now_.grounded = true;
            now_.last_stood = now_.position;
            link_to(key_of(place, afloat));
            // A drop that leads on to a checkpoint is meant to go one way.
            if (std::exchange(now_.checked_in, false))
                outing_.links.push_back({now_.place, Link::out_of_play});
            pitch_camp(key_of(place, 2 * kind + afloat));
        } else if (expedition_.abyss.has_swallowed(character, replay_.world, replay_.bodies)) {
            record(Incident::Kind::exit, now_.brink);
            leave_play();
        } else if (dot(character.velocity, character.up) > -fastest_camped_fall) {
            pitch_camp(key_of(coarse(cell_, expedition_.place_shift + 1), kind + hash_of(character.state)));
        }
    }

    void link_to(std::uint64_t place) {
        const Link link{std::exchange(now_.place, place), place};
        if (link.from != link.to && archive_.links.find(link.key()) == nullptr) outing_.links.push_back(link);
    }

    void leave_play() {
        link_to(Link::out_of_play);
        over_ = true;
    }

    void pitch_camp(std::uint64_t key) {
        const std::uint32_t* known = archive_.camp_of.find(key);
        if (over_ || (known != nullptr && now_.ticks > worthwhile_saving * archive_.camps[*known].ticks))
            return;
        over_ = outing_.camps.size() + 1 == Outing::most_camps;
        if (std::ranges::count(outing_.camps, key, &std::pair<std::uint64_t, Camp>::first) > 0) return;
        take_snapshot(outing_.camps.emplace_back(key, now_).second);
    }

    /// By way of a buffer, so that the camp's own has no room to spare.
    void take_snapshot(Camp& camp) {
        replay_.world.save(buffer_);
        camp.snapshot = buffer_;
    }

    /// Null if a quicker one is known.
    Incident* record(Incident::Kind kind, std::uint64_t key) {
        const std::uint32_t* known = archive_.incident_of.find(key);
        if (known != nullptr && now_.ticks >= archive_.incidents[*known].moment.ticks) return nullptr;
        if (std::ranges::count(outing_.incidents, key, &std::pair<std::uint64_t, Incident>::first) > 0)
            return nullptr;
        return &outing_.incidents.emplace_back(key, Incident{kind, now_}).second;
    }
    Incident* record(Incident::Kind kind, Vec3 where) {
        return record(kind, key_of(coarse(cell_at(where), incident_shift), static_cast<std::uint64_t>(kind)));
    }

    void reach(std::uint32_t object) {
        if (Incident* incident = record(Incident::Kind::object, std::uint64_t{object} * 2 + 2))
            incident->object = object;
        if (expedition_.goal && expedition_.goal->object == object) arrive(*expedition_.goal);
    }

    void try_touching(std::uint32_t index) {
        if (archive_.reached[index]) return;
        const Result<ObjectReport> object = replay_.world.report(replay_.objects[index]);
        if (object && expedition_.targets.touches(*object, report())) reach(index);
    }

    void note_approach(const Goal& goal, const Motion& motion) {
        if (length_squared(goal.point - now_.position) < length_squared(goal.point - outing_.nearest))
            outing_.nearest = now_.position;
        if (goal.is_reached(replay_, motion)) arrive(goal);
    }

    void arrive(const Goal& goal) {
        record(Incident::Kind::arrival, goal.point);
        over_ = true;
    }

    void watch_for_wedge(bool excused) {
        if (excused || length_squared(now_.position - anchor_) > wedge_reach * wedge_reach) {
            anchor_ = now_.position;
            still_ticks_ = 0;
        } else if (++still_ticks_ == ticks_in(wedge_time) && outing_.leg.style != Style::strolls) {
            if (Incident* wedge = record(Incident::Kind::wedge, now_.position)) take_snapshot(wedge->moment);
        }
    }

    /// The middle of the body goes through no face that stands still. A curved path may go round a corner
    /// that the straight line cuts, so the line to and from each end of the body must be blocked too.
    void audit(const Motion& before, bool excused) {
        const Report character = report();
        const Vec3 axis = character.up * character.height;
        const Vec3 old_axis = std::exchange(axis_, axis);
        const auto is_blocked = [&](double share) {
            const std::optional<Hit> hit = *replay_.world.cast(
                {before.position + old_axis * share, now_.position + axis * share, 0, solid_layers, false});
            return hit && std::ranges::count(expedition_.movers, hit->body) == 0;
        };
        if (!excused && is_blocked(0.5) && is_blocked(0.2) && is_blocked(0.9))
            record(Incident::Kind::crossing, now_.position);
    }

    const Expedition& expedition_;
    const Archive& archive_;
    Replay& replay_;
    Outing& outing_;
    Camp now_;
    GridCell cell_{};
    std::span<const std::uint32_t> near_;
    Vec3 up_ = unit_y, axis_, anchor_;
    int still_ticks_ = 0;
    bool over_ = false;
    Snapshot buffer_;
};

}  // namespace

Expedition::Expedition(const Recording& start, const Replay& replay, const ExploreSettings& given,
                       const std::optional<Goal>& wanted)
    : settings(&given),
      goal(wanted),
      repertoire(start.level, start.moveset, given),
      abyss(start.level, start.start.position),
      targets(replay, start.level, start.moveset) {
    if (goal) repertoire.goal = goal->point;
    for (std::size_t index = 0; index < replay.bodies.size(); ++index) {
        if (start.level.bodies[index].platform.moves()) movers.push_back(replay.bodies[index]);
    }
    const Vec3 size = abyss.bounds().high - abyss.bounds().low;
    constexpr int coarsest = 3;
    while (place_shift < coarsest && size.x * size.z > most_places * (1 << 2 * place_shift)) ++place_shift;
}

void go_out(const Expedition& expedition, const Archive& archive, Replay& replay, Outing& outing) {
    Walk(expedition, archive, replay, outing).run();
}

Script script_to(const Expedition& expedition, const Archive& archive, Replay& replay, const Snapshot& first,
                 std::uint32_t leg) {
    std::vector<Leg> legs;
    for (; leg != none; leg = archive.legs[leg].before) legs.push_back(archive.legs[leg]);
    std::ranges::reverse(legs);
    World& world = replay.world;
    if (const Status status = world.restore(first); !status) abort_with(status.error());

    Script script{.rows = {}, .has_view = expedition.repertoire.faces_the_view};
    for (const Leg& each : legs) {
        Player player(expedition.repertoire, each.style, each.seed, *world.report(replay.character));
        for (int tick = 0; tick < each.ticks; ++tick) {
            const Input& input = player.next(world, replay.character, *world.motion(replay.character));
            world.set_input(replay.character, input);
            world.step();
            if (script.rows.empty() || !(script.rows.back().input == input))
                script.rows.push_back({world.tick(), input});
        }
    }
    if (script.rows.empty()) script.rows.emplace_back();
    if (script.rows.back().tick < world.tick())
        script.rows.push_back({world.tick(), script.rows.back().input});
    return script;
}

}  // namespace gambol::exploring
