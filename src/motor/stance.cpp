#include "motor/stance.hpp"

#include "motor/steps.hpp"

namespace gambol {
namespace {

/// Lifting over a step and sinking back onto it takes two or three rounds, and a stair corner twice that.
constexpr int most_rounds = 10;

/// A plane that a body on the ground barely approaches, whichever way it goes, gives it no direction.
constexpr double least_approach = 0.005;

/// A contact with less Y in its normal than this, up or down, is passed like an upright wall.
constexpr double nearly_upright = 0.3;

/// A face with less Y in its normal, steeper than 87 degrees, is a riser or a wall.
constexpr float steepest_slope = 0.05F;

/// Slipping down a wall pushes the body off it by at most this share of its stride.
constexpr double slip_share = 0.5;

/// Two walls that face within this cosine of each other are one.
constexpr double same_wall = 0.7;

/// Finds the height at which the whole hull rests over a base, where the survey could not vouch for it.
class Settling {
public:
    Settling(Surroundings& around, const Hull& hull, const Terms& terms, const Trial& trial, const Base& base)
        : around_(around),
          hull_(hull),
          terms_(terms),
          trial_(trial),
          base_(base),
          on_base_(base.height >= trial.lowest && base.footing.support != Support::step) {
        if (trial.last_base <= base.height + hull.step + contact_tolerance) base_.near_side = trial.last_base;
        base_.riding = trial.from_support == Support::step;
        bottom_ = on_base_ ? base.height : trial.walking ? trial.lowest : trial.at.y;
        const bool follows =
            on_base_ && (!trial.walking || trial.at.y - base.height <= trial.sinking + contact_tolerance);
        height_ = follows ? base.height : std::max(bottom_, trial.at.y);
    }

    Stance run(Obstacle& obstacle) {
        for (int round = 0; round < most_rounds; ++round) {
            const Contact contact = around_.contact(hull_, feet(), Seek::support, height_ - bottom_);
            if (!contact.found()) return arrive(bottom_);
            const FaceKey key = around_.key(contact.face);
            if (contact.overlaps()) {
                if (lift(contact, key)) continue;
                obstacle = obstacle_from(contact, key, height_);
                if (step_.found() && !stands_beside_step(obstacle)) break;
                return {.blocked = true};
            }
            const bool last_round = round + 1 == most_rounds;
            const Vec3 probed = feet();
            if (!sink(contact) && !last_round) continue;
            if (height_ == bottom_ && !step_.found()) return arrive(bottom_);
            if (step_top(probed, contact)) return riding(key);
            if (step_.found()) break;  // What it was lifted onto is higher than the step that lifted it.
            if (!on_base_) return {trial_.at.y, {}};
            if (last_round || !slip(contact)) return riding(key);
        }
        obstacle = obstacle_from(step_, step_key_, step_height_);
        return {.blocked = true};
    }

private:
    Vec3 feet() const { return {trial_.at.x, height_, trial_.at.z}; }
    std::optional<double> step_top(const Vec3& feet, const Contact& contact) const {
        return top_of_step(around_, hull_, terms_, feet, contact, base_);
    }

    /// Goes to a height that surely clears a step. The next rounds sink back onto it.
    bool lift(const Contact& contact, const FaceKey& key) {
        const std::optional<double> top = step_top(feet(), contact);
        if (!top || *top <= height_) return false;
        if (!step_.found()) {
            step_ = contact;
            step_key_ = key;
            step_height_ = height_;
        }
        bottom_ = height_;
        height_ = std::min(height_ + contact.depth / std::max(contact.normal[1], upright_normal), *top);
        return true;
    }

    /// Sinks by as much as the contact surely allows. True if the body then rests.
    bool sink(const Contact& contact) {
        const double gap = std::max(-contact.depth, 0.0F);
        height_ = std::max(height_ - gap / contact.normal[1], bottom_);
        const bool on_cone = std::abs(contact.normal[1] - hull_.cone.cosine) < slope_tolerance;
        return height_ == bottom_ || gap <= contact_tolerance || on_cone;
    }

    /// Propped on a wall above its floor, the body comes down as it walks, by as much as a small push allows.
    bool slip(const Contact& contact) {
        const double up = contact.normal[1];
        if (contact.on_edge && up > nearly_upright) return false;
        const double share =
            std::min(1.0, slip_share * std::sqrt(std::max(1 - up * up, 0.0)) / (up * terms_.slope));
        const double lower = std::max(base_.height, trial_.at.y - trial_.sinking * share);
        if (height_ <= lower + contact_tolerance) return false;
        height_ = bottom_ = lower;
        return true;
    }

    Stance riding(const FaceKey& face) const {
        // The joints of a thin, steep slope look like steps. On those, the ground slopes as the floor beneath
        // does.
        const bool on_slope = face.normal[1] > steepest_slope && base_.footing.support == Support::floor;
        const Float3 beneath = on_slope ? base_.footing.normal : Float3{0, 1, 0};
        const FaceKey key{face.normal[1] < terms_.walkable ? beneath : face.normal, face.body, face.face};
        return {height_,
                {key, Support::step, static_cast<float>(height_ - std::max(base_.height, base_.near_side))}};
    }

    Stance arrive(double height) {
        if (!on_base_ && !step_.found()) return {trial_.at.y, {}};
        height_ = height;
        return height > base_.height ? riding(base_.footing) : Stance{height, base_.footing};
    }

    /// Whether what a lifted body met is a wall in its own right, such as one beside stairs. Otherwise the
    /// step has no headroom, or was the foot of that wall, and it is the step that is in the way.
    bool stands_beside_step(const Obstacle& obstacle) const {
        const Vec3 move = horizontal(trial_.at - trial_.from);
        const double up = obstacle.contact.normal[1];
        if (obstacle.normal == Vec3{} || up < -nearly_upright || up >= terms_.walkable) return false;
        if (dot(obstacle.normal, move) + obstacle.depth > length(move) / 2 + contact_tolerance) return false;
        return step_.normal[1] >= terms_.walkable ||
               dot(obstacle.normal, normalized(horizontal(to_doubles(step_.normal)))) < same_wall;
    }

    Obstacle obstacle_from(const Contact& contact, const FaceKey& key, double height) const {
        Obstacle obstacle = plane_from(contact, key, height);
        obstacle.height = height;
        return obstacle;
    }

    Obstacle plane_from(const Contact& contact, const FaceKey& key, double height) const {
        const Vec3 normal = to_doubles(contact.normal);
        if (!trial_.walking && !on_base_ && !step_.found()) return {contact, key, normal, contact.depth};

        if (trial_.walking && !(on_base_ && base_.footing.support == Support::floor)) {
            // The body will be pushed back onto the ground that it came from, not along this ledge or drop.
            const Vec3 move = Vec3{trial_.at.x, height, trial_.at.z} - trial_.from;
            const double depth = contact.depth + normal.y * (move.y - dot(trial_.gradient, move));
            if (depth > contact_tolerance) return upright_obstacle(contact, key, trial_.gradient, depth);
        }
        return upright_obstacle(contact, key, on_base_ ? base_.gradient() : Vec3{}, contact.depth);
    }

    /// On the ground the height follows from the place, which turns any plane into an upright one.
    static Obstacle upright_obstacle(const Contact& contact, const FaceKey& key, const Vec3& gradient,
                                     double depth) {
        const Vec3 normal = to_doubles(contact.normal);
        Vec3 upright = horizontal(normal) + gradient * normal.y;
        if (normal.y > 0 && dot(upright, normal) <= 0) upright = horizontal(normal);
        const double approach = length(upright);
        if (approach < least_approach) return {contact, key, {}, 0};
        return {contact, key, upright / approach, depth / approach};
    }

    Surroundings& around_;
    const Hull& hull_;
    const Terms& terms_;
    const Trial& trial_;
    Base base_;
    bool on_base_;  ///< The base is within the trial's reach.
    double height_, bottom_;
    Contact step_{nowhere, {}, {}, 0, false};  ///< The first that lifted the body.
    FaceKey step_key_;
    double step_height_ = 0;  ///< Of the feet, when they met it.
};

}  // namespace

Stance find_stance(Surroundings& around, const Hull& hull, const Terms& terms, const Trial& trial,
                   const Survey& survey, Obstacle& obstacle) {
    if (survey.finding == Finding::in_the_air) return {trial.at.y, {}};
    const Base floor =
        survey.floor == nowhere ? Base{} : Base{survey.floor, {around.key(survey.face), Support::floor}};
    if (survey.finding == Finding::on_floor) return {floor.height, floor.footing};

    if (floor.height < trial.lowest && survey.ledge_near) {
        if (const Base ledge = find_ledge_base(around, hull, terms, trial, floor); ledge.found()) {
            const Stance stance = Settling(around, hull, terms, trial, ledge).run(obstacle);
            if (!stance.blocked || ledge.height <= trial.at.y + contact_tolerance) return stance;
        }
    }
    if (survey.finding == Finding::by_ledge) return {trial.at.y, {}};
    const bool remembers = !floor.found() && trial.from_support == Support::step;
    return Settling(around, hull, terms, trial,
                    remembers ? Base{trial.last_base, {{}, Support::step}} : floor)
        .run(obstacle);
}

}  // namespace gambol
