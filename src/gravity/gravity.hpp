// All the sources of gravity in a world, and the questions that can be asked of its planets.
#pragma once

#include <map>
#include <memory>

#include "gravity/fields.hpp"
#include "gravity/shell.hpp"

namespace gambol {

/// A place on a planet.
struct Spot {
    Hit hit;
    Planet planet;
};

/// The smooth surface that a face stands in for, about one point of it.
struct Patch {
    Vec3 normal;
    Vec3 bend;  ///< How the normal changes over a given travel.
};

class Gravity {
public:
    explicit Gravity(const Scene& scene) : scene_(&scene) {}

    /// To call after adding a body, and before removing one.
    void add_body(std::uint32_t index);
    void remove_body(std::uint32_t index);
    /// To call when a character that walks on planets comes or goes, and with 0 after removing a field.
    void count_walkers(int change);

    /// Whether any character can feel anything but ordinary gravity.
    bool in_use() const { return walkers_ > 0 || !ordinary || !fields.empty(); }
    bool has_planets() const { return labelled_ > 0 || (pieces_are_planets() && bodies_ > 0); }

    /// These see planets alone, and only that one unless it is none.
    std::optional<Spot> probe(Vec3 from, Vec3 to, Layers layers, Planet only = {}) const;
    std::optional<Spot> nearest(Vec3 point, double reach, Layers layers, Planet only = {}) const;
    /// However far it is.
    std::optional<Spot> search(Vec3 point, Layers layers) const;
    /// None if the face is not a planet's.
    Planet planet_of(Body body, std::uint32_t face) const;
    /// On the side that was hit. It needs a walker to have been counted.
    Patch patch_at(const Hit& hit, Vec3 travel = {}) const;

    Pull pull_at(Vec3 point, const GravityQuery& query) const;
    const Scene& scene() const { return *scene_; }

    Fields fields;
    bool ordinary = true;

private:
    bool pieces_are_planets() const { return walkers_ > 0 && labelled_ == 0 && fields.empty(); }
    bool counts(std::uint32_t index) const {
        return (*scene_)[index].mesh.tree() != nullptr && ((*scene_)[index].planet || pieces_are_planets());
    }
    bool is_in_pieces(std::uint32_t index) const {
        return pieces_are_planets() && !shells_[index]->pieces.empty();
    }
    void prepare(std::uint32_t index);
    std::optional<FaceSet> piece_of(Planet planet) const;
    std::optional<Spot> spot_of(const std::optional<Hit>& hit) const;

    const Scene* scene_;
    int walkers_ = 0;
    std::size_t bodies_ = 0, labelled_ = 0;
    std::vector<std::shared_ptr<const Shell>> shells_;  ///< By body. They are made when a walker needs them.
    std::map<const MeshTree*, std::weak_ptr<const Shell>> shared_shells_;
    bool all_prepared_ = false, labelled_prepared_ = false;
};

}  // namespace gambol
