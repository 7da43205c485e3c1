#include "model/scene.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::playground {
namespace {

constexpr double path_seconds = 4, short_trail_seconds = 1, flight_seconds = 2.5, run_seconds = 0.4;
/// Metres by which lines at the feet are raised, so that the floor does not hide them.
constexpr double line_lift = 0.04;
/// Paths nearer to each other than this many metres are drawn as one.
constexpr double visible_gap = 0.01;
constexpr double normal_length = 0.7, mark_radius = 0.22;

constexpr double steepest_view = 85, overview_pitch = 24, zoom_per_notch = 0.88;
constexpr double overview_half_life = 0.12;
/// The overview frames the path for this many seconds each way.
constexpr double overview_seconds = 0.9;
/// The camera stays this many metres from a wall.
constexpr double view_clearance = 0.3;

bool paths_differ(const Session& session, const Trial& trial) {
    for (std::size_t index = 0; index < trial.samples.size(); ++index) {
        if (trial.samples[index].position != session.sample(trial.first + index).position) return true;
    }
    return false;
}

Vec3 way_of(Quat frame, double heading, double pitch) {
    return rotate(frame, direction(heading) * cosine(pitch) - unit_y * sine(pitch));
}

/// How far back from `target` a view along `forward` can stand, up to `distance`.
double room_behind(const World& world, Vec3 target, Vec3 forward, double distance) {
    const auto hit = world.cast({.from = target,
                                 .to = target - forward * distance,
                                 .radius = view_clearance,
                                 .hits_one_way = false,
                                 .hits_see_through = false});
    return hit && *hit && (*hit)->distance > 0 ? (*hit)->distance : distance;
}

DrawnFigure drawn(const Appearance& appearance, const Moveset& moveset, bool ghost) {
    constexpr double vanishing = 0.6;
    const MotorSettings body = moveset.body();
    const Vitals vitals = appearance.vitals.value_or(Vitals{});
    // A cap's powers flicker with it as they run out.
    const Powers shown = vitals.cap_visible || vitals.bare_headed ? appearance.powers : Powers{0};
    const bool has_cap =
        appearance.cap ? appearance.cap->phase == Cap::Phase::worn : appearance.among_objects || shown != 0;
    const double fade = !vitals.visible ? 1 : (shown & powers::vanish_cap) != 0 ? vanishing : 0;
    return {appearance.figure,
            appearance.pose,
            body.height,
            body.radius,
            fade,
            ghost,
            {has_cap && vitals.cap_visible, shown}};
}

void add_thrown_cap(std::vector<Part>& props, const std::optional<Cap>& cap, double height) {
    // In degrees a second.
    constexpr double cap_spin = 1000;
    if (!cap || cap->phase == Cap::Phase::worn) return;
    const Quat turn = rotation_between(unit_y, cap->up, unit_x) *
                      rotation_about(unit_y, cap_spin * cap->seconds) * rotation_about(unit_x, 10);
    // It is larger in flight, to be seen and aimed at.
    add_cap(props, {cap->position, turn}, 1.4 * height);
}

/// 1 within `inner`, and falling to 0 at `outer`.
double nearness(double distance, double inner, double outer) {
    return std::clamp((outer - distance) / (outer - inner), 0.0, 1.0);
}

Vec3 middle_of(const DrawnFigure& figure) { return to_world(figure.pose, unit_y * (figure.height / 2)); }

/// How far a ghost fades so as not to hide the player. A slower one is often right in the line of sight.
double obstruction(const DrawnFigure& ghost, const DrawnFigure& player, Vec3 camera) {
    constexpr double deepest_fade = 0.72;
    // In the ghost's heights, from the line of sight and from the camera.
    constexpr double on_the_line = 0.55, off_the_line = 1, at_the_lens = 1, clear_of_the_lens = 2.2;
    // Likewise, toward the camera from the player. One that runs abreast stays clear.
    constexpr double abreast = 0.3, in_front = 0.9;
    const Vec3 sight = normalized(middle_of(player) - camera),
               away = (middle_of(ghost) - camera) / ghost.height;
    const double lead = dot(middle_of(player) - middle_of(ghost), sight) / ghost.height;
    const double hiding = nearness(length(cross(away, sight)), on_the_line, off_the_line) *
                          (1 - nearness(lead, abreast, in_front));
    return std::max(deepest_fade * hiding, nearness(length(away), at_the_lens, clear_of_the_lens));
}

/// How far a ghost fades inside another figure, whose skin it would flicker against.
double crowding(const DrawnFigure& ghost, std::span<const DrawnFigure> others) {
    // In the ghost's heights.
    constexpr double merged = 0.06, apart = 0.3;
    double fade = 0;
    for (const DrawnFigure& other : others) {
        const double gap = length(other.pose.position - ghost.pose.position) / ghost.height;
        fade = std::max(fade, nearness(gap, merged, apart));
    }
    return fade;
}

}  // namespace

void Scene::add_line(Vec3 from, Vec3 to, Vec3 up, Colour colour, float width) {
    lines_.push_back({from + up * line_lift, to + up * line_lift, colour, width * scale_});
}

void Scene::add_step(const Sample& from, const Sample& to, Colour colour, float width) {
    if (!to.teleported && from.position != to.position)
        add_line(from.position, to.position, to.up(), colour, width);
}

void Scene::add_path(const Session& session, Colour colour, double seconds) {
    const Ticks length = session.ticks_in(seconds), now = session.tick();
    // The last tick is left out, as the figure is drawn short of it.
    for (Ticks age = 1; age < std::min(length, now); ++age) {
        Colour faded = colour;
        faded.alpha *= 1 - static_cast<float>(age) / static_cast<float>(length);
        add_step(session.sample(now - age - 1), session.sample(now - age), faded, 2.5F);
    }
}

void Scene::add_trial(const Session& session, const Trial& trial) {
    for (std::size_t index = 1; index < trial.samples.size(); ++index) {
        add_step(session.sample(trial.first + index - 1), session.sample(trial.first + index),
                 old_path_colour, 3);
        const Vec3 gap = trial.samples[index].position - session.sample(trial.first + index).position;
        if (length(gap) > visible_gap)
            add_step(trial.samples[index - 1], trial.samples[index], new_path_colour, 3.5F);
    }
}

/// As far as the next landing. Every predicted tick moves the level's platforms too, so few are wasted.
void Scene::predict(Session& session) {
    // In ticks. A landing seldom comes this much later than it was last due.
    constexpr Ticks delay = 4;
    const std::pair moment{session.takes(), session.tick()};
    if (std::exchange(predicted_at_, moment) == moment) return;
    const bool grounded = session.report().grounded;
    const Ticks longest = session.ticks_in(grounded ? run_seconds : flight_seconds);
    for (Ticks ticks = grounded ? longest : std::min<Ticks>(arc_.size() + delay, longest);; ticks = longest) {
        arc_.resize(ticks);
        if (!session.predict(arc_)) return arc_.clear();
        const auto flight = grounded ? std::ranges::find(arc_, false, &Motion::grounded) : arc_.begin();
        const auto landing = std::ranges::find(flight, arc_.end(), true, &Motion::grounded);
        if (landing != arc_.end()) return arc_.resize(landing + 1 - arc_.begin());
        if (ticks == longest) return;
    }
}

void Scene::add_arc(Session& session) {
    predict(session);
    const Report& now = session.report();
    const Motion* last = &now;
    for (std::size_t index = 0; index < arc_.size(); ++index) {
        const Motion& next = arc_[index];
        if (index % 3 != 2 && next.position != last->position)
            add_line(last->position, next.position, now.up, arc_colour, 2.5F);
        if (next.grounded && !last->grounded) {
            const Vec3 up = session.up_at(last->position).value_or(now.up);
            const Pose mark{next.position, rotation_between(unit_y, up, unit_x)};
            for (int angle = 0; angle < 360; angle += 20) {
                add_line(to_world(mark, direction(angle) * mark_radius),
                         to_world(mark, direction(angle + 20) * mark_radius), up, arc_colour, 2.5F);
            }
        }
        last = &next;
    }
}

void Scene::add_contacts(const Explanation& explanation) {
    constexpr std::array<Colour, 3> colours{{{0.3F, 1, 0.35F}, {1, 0.25F, 0.3F}, {0.85F, 0.4F, 1}}};
    for (const auto& [kind, point, touch] : explanation.contacts) {
        const Colour colour = colours.at(static_cast<std::size_t>(kind));
        const Vec3 across = normalized(cross(touch.normal, unit_y), unit_x) * mark_radius;
        const Vec3 tip = point + touch.normal * normal_length;
        add_line(point, tip, touch.normal, colour, 3);
        for (const Vec3 side : {across, cross(touch.normal, across)}) {
            add_line(point - side, point + side, touch.normal, colour, 2);
            for (const double way : {-0.3, 0.3})
                add_line(tip, lerp(tip, point, 0.2) + side * way, touch.normal, colour, 2);
        }
    }
}

/// From the side of the old path, which stays put while a slider moves the new one.
Scene::Orbit Scene::overview(const Session& session, const View& own) const {
    const Ticks now = session.tick(), reach = session.ticks_in(overview_seconds);
    Ticks first = now, last = now;
    while (first > 0 && now - first < reach && !session.sample(first).teleported) --first;
    while (last < session.end() && last - now < reach && !session.sample(last + 1).teleported) ++last;
    const Vec3 from = session.sample(first).position, to = session.sample(last).position;
    const Vec3 here = session.report().position;
    const double height = session.report().height;
    const Quat frame = session.report().frame;

    Orbit best{lerp(lerp(from, to, 0.5), here, 0.5) + session.report().up * height, overview_.heading,
               overview_pitch, 0};
    const double radius = std::max((length(here - from) + length(to - here)) * 0.4, 3 * height);
    const double wanted = radius * cosine(own.field_of_view / 2) / sine(own.field_of_view / 2);
    const auto consider = [&](double way) {
        const double room = room_behind(session.world(), best.target, way_of(frame, way, best.pitch), wanted);
        if (room > best.distance) best = {best.target, way, best.pitch, room};
    };
    // The side is chosen once, so that scrubbing does not swing the view about.
    if (overview_share_ > 0) {
        consider(overview_.heading);
    } else {
        const double along = heading(
            normalized(horizontal(rotate(inverse(frame), to - from)), rotate(inverse(frame), own.forward)));
        for (const double side : {70.0, -70.0, 110.0, -110.0, 25.0, -25.0}) consider(along + side);
    }
    return best;
}

View Scene::paused_view(const Transport& transport, const View& own, double seconds) {
    const Session& session = transport.session();
    const std::optional<Trial>& trial = transport.trial();
    // If the path is the same, the change may be the camera's. Once it has differed, the overview stays.
    const bool compares = trial && (overview_share_ > 0 || paths_differ(session, *trial));
    if (compares) overview_ = overview(session, own);
    overview_share_ +=
        ((compares ? 1 : 0) - overview_share_) * (1 - std::exp2(-seconds / overview_half_life));
    constexpr double unseen_share = 1e-3;
    if (!compares && overview_share_ < unseen_share) overview_share_ = 0;

    View view = trial && !compares ? trial->ghost.view : own;
    if (overview_share_ == 0 && turn_ == Vec2{} && zoom_ == 0) return view;

    const double arm = length(view.pivot - view.position), share = overview_share_;
    // The picture stays level against the camera's up, which the overview turns to the character's.
    const Quat frame_now = session.report().frame;
    const Quat frame = interpolate(
        rotation_between(rotate(frame_now, unit_y), view.reference_up, rotate(frame_now, unit_x)) * frame_now,
        frame_now, share);
    const Vec3 forward = rotate(inverse(frame), view.forward);
    const double own_pitch = angle_between(forward, unit_y) - 90, own_heading = heading(forward);
    const double pitch = std::lerp(own_pitch, overview_.pitch, share);
    turn_.y = std::clamp(turn_.y, pitch - steepest_view, pitch + steepest_view);
    zoom_ = std::clamp(zoom_, -20.0, 15.0);
    const Vec3 target = lerp(view.position + view.forward * arm, overview_.target, share);
    const double distance = std::max(std::lerp(arm, overview_.distance, share), session.report().height) *
                            std::pow(zoom_per_notch, zoom_);

    view.forward =
        way_of(frame, own_heading + angle_difference(own_heading, overview_.heading) * share - turn_.x,
               pitch - turn_.y);
    view.up = cross(normalized(cross(view.forward, rotate(frame, unit_y))), view.forward);
    view.position = target - view.forward * room_behind(session.world(), target, view.forward, distance);
    view.fade = 0;
    return view;
}

void Scene::add_character(const Appearance& now, const Moveset& moveset, double fade) {
    figures_.push_back(drawn(now, moveset, false));
    figures_.back().fade = std::max(figures_.back().fade, fade);
    add_thrown_cap(props_, now.cap, figures_.back().height);
}

void Scene::add_ghosts(std::span<const Ghost> ghosts, Vec3 camera, double trail_seconds) {
    const auto first = std::ssize(figures_);
    for (const Ghost& ghost : ghosts) {
        if (ghost.is_behind()) continue;
        const Appearance now = ghost.appearance();
        DrawnFigure figure = drawn(now, ghost.session().moveset(), true);
        figure.tint = colour_of(ghost.colour());
        figure.fade =
            std::max({figure.fade, crowding(figure, figures_), obstruction(figure, figures_[0], camera)});
        if (figure.fade < 1) figures_.push_back(figure);
        add_path(ghost.session(), figure.tint, trail_seconds);

        // A cap in the same place as another would flicker against it.
        const auto is_in_the_way = [&](const Part& part) {
            return length(part.centre - now.cap->position) < figure.radius;
        };
        if (!now.cap || std::ranges::any_of(props_, is_in_the_way)) continue;
        const std::size_t others = props_.size();
        add_thrown_cap(props_, now.cap, figure.height);
        for (Part& part : std::span(props_).subspan(others)) part.colour = ghost.colour();
    }
    // From far to near, so that each shows through those before it.
    std::ranges::sort(figures_.begin() + first, figures_.end(), std::greater(),
                      [&](const DrawnFigure& figure) { return length(figure.pose.position - camera); });
}

Picture Scene::compose(Transport& transport, const ShownParts& parts, double seconds, float scale,
                       std::span<const Ghost> ghosts, const std::optional<Coverage>& coverage) {
    Session& session = transport.session();
    const std::optional<Trial>& trial = transport.trial();
    scale_ = scale;

    const Appearance now = session.appearance();
    const bool paused = transport.mode() == Mode::paused;
    if (!paused) {
        turn_ = {};
        zoom_ = overview_share_ = 0;
    }
    const View view = paused ? paused_view(transport, now.view, seconds) : now.view;
    figures_.clear();
    props_.clear();
    lines_.clear();
    add_character(now, session.moveset(), view.fade);
    if (trial) {
        add_trial(session, *trial);
        if (view.fade == 0) figures_.push_back(drawn(trial->ghost, session.tuning(), true));
    }
    add_ghosts(ghosts, view.position, parts.path ? path_seconds : short_trail_seconds);
    if (parts.path && !trial) add_path(session, old_path_colour, path_seconds);
    if (parts.arc && !trial) add_arc(session);
    if (parts.contacts) add_contacts(session.explanation());

    Picture picture{.view = view, .figures = figures_, .slope_limit = session.tuning().body().slope_limit};
    stage_.set(session, picture);
    Stage::add_fixtures(session, picture, scale, props_, lines_);
    stage_.add_objects(session, picture, parts.fields, scale, props_, lines_);
    if (parts.fields) stage_.add_fields(session, picture, scale, lines_);
    if (parts.coverage && coverage) coverage->add_lines(session.world(), view, scale, lines_);
    picture.lines = lines_;
    picture.props = props_;
    return picture;
}

}  // namespace gambol::playground
