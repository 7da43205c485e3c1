// The notes that a tick takes while World::explain is on. None of them feeds back into it.
#include <algorithm>

#include "character/tick.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

/// The point of a face that is nearest to one in the world, or that one if the face has gone.
Vec3 nearest_on_face(const Scene& scene, const FaceKey& key, Vec3 point) {
    if (!scene.holds(key.body)) return point;
    const SceneBody& body = scene[key.body.index];
    if (key.face >= body.mesh.triangle_count()) return point;
    const Triangle corners = body.mesh.triangle(key.face);
    return to_world(body.pose, nearest_on_triangle(corners, front_of(corners), to_local(body.pose, point)));
}

}  // namespace

void Tick::run_explained() {
    Journal& journal = *character_.journal;
    if (!journal.on) {
        character_.journal.reset();
        character_.explains = false;
        return run();
    }
    Explanation& notes = journal.last_tick;
    notes = {character_.current().settings->name, character_.current().running_priority, {}, {}, {}};
    play_explained();
    if (!grounded()) return;
    // A hanging body meets its ground with its hands. On a sloping ledge, the point nearest the feet is far
    // off.
    const double reach = character_.current().settings->animation == Animation::hang ? height() : 0;
    note_contact(Explanation::Contact::Kind::ground, state_.placement.footing,
                 state_.placement.position + turned(character_.body_rotation(), unit_y * reach));
}

void Tick::note_verdict(const Program::State& candidate, Verdict verdict) {
    character_.journal->last_tick.candidates.push_back(
        {candidate.settings->name, candidate.priority, verdict});
}

void Tick::note_switch(const Program::State& next, Cause cause) {
    character_.journal->last_tick.switches.push_back(
        {character_.current().settings->name, next.settings->name, cause});
}

void Tick::note_obstacles(Vec3 start, const Outcome& outcome) {
    const Pose space{start, character_.body_rotation()};
    if (outcome.hit_wall)
        note_contact(Explanation::Contact::Kind::wall, *wall_, to_world(space, outcome.wall_point));
    if (outcome.hit_ceiling())
        note_contact(Explanation::Contact::Kind::ceiling, *ceiling_, to_world(space, outcome.overhead_point));
}

void Tick::note_contact(Explanation::Contact::Kind kind, const FaceKey& face, Vec3 near) {
    Touch touch = touch_of(stage_.scene, face);
    touch.normal = turned(character_.body_rotation(), touch.normal);
    character_.journal->last_tick.contacts.push_back(
        {kind, nearest_on_face(stage_.scene, face, near), touch});
}

}  // namespace gambol
