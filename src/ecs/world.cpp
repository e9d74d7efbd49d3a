#include "editor.hpp"
#include "store_copy.hpp"
#include "store_format.hpp"
#include "store_parts.hpp"

#include <loam/ecs/detail/prefab_record.hpp>

#include <algorithm>
#include <atomic>

namespace loam {
namespace {

void require_no_loop(const detail::Editor& editor, std::string_view action) {
    require(!editor.in_loop(),
            "cannot {} a world inside a loop over it; wait until the loop has ended", action);
}

void sort_by_name(std::vector<AnyRef>& values) {
    std::ranges::sort(values, {}, [](AnyRef value) { return std::string_view(value.type->name); });
}

}  // namespace

World::World(Epoch first_epoch) : editor_(std::make_unique<detail::Editor>(*this)) {
    require(first_epoch > 0, "epochs start at 1 or later; 0 stands for 'never'");
    static std::atomic<std::uint64_t> worlds{0};
    number_ = ++worlds;
    store_.epoch = first_epoch;
}

World::~World() = default;

std::uint32_t detail::next_recipe_index() {
    static std::atomic<std::uint32_t> last{0};
    return ++last;
}

Entity World::spawn_values(std::span<const detail::Movable> components, std::uint32_t recipe) {
    if (recipe != 0 && recipes_[recipe] == nullptr && loops_ == 0)
        recipes_.set(recipe, editor_->make_recipe(components));
    return editor_->spawn(components);
}

void World::spawn_repeatedly(std::size_t count, std::span<const detail::Movable> components,
                             FunctionRef<void(std::size_t)> refill) {
    editor_->reserve(count, components);
    for (std::size_t index = 0; index < count; ++index) {
        refill(index);
        editor_->spawn(components);
    }
}

void World::destroy(Entity entity) {
    editor_->destroy(entity);
}

void World::set_active(Entity entity, bool active) {
    editor_->set_active(entity, active);
}

std::size_t World::entity_count() const {
    std::size_t count = 0;
    for (const detail::Table* table : store_.tables_by_key) count += table->size();
    return count;
}

Entity World::entity_at(std::size_t index) const {
    if (index >= store_.records.size()) return {};
    const Entity entity{static_cast<std::uint32_t>(index), store_.records[index].generation};
    return alive(entity) ? entity : Entity{};
}

std::optional<PrefabOrigin> World::prefab_of(Entity entity) const {
    const detail::Origins::Slot* const slot = alive(entity) ? store_.origins.find(entity) : nullptr;
    if (slot == nullptr) return std::nullopt;
    return PrefabOrigin{store_.origins.uses[slot->use].prefab->source, slot->item};
}

void World::add_value(Entity entity, detail::Movable component) {
    editor_->add(entity, component);
}

void World::add(Entity entity, AnyRef component) {
    Any copy(component);
    editor_->add(entity, {copy.type(), copy.value()});
}

void World::remove(Entity entity, const TypeInfo& type) {
    editor_->remove(entity, type);
}

AnyRef World::component(Entity entity, const TypeInfo& type) const {
    const detail::Place place = store_.place(entity, type);
    return place.column != nullptr ? AnyRef{&type, place.column->at(place.row)} : AnyRef{};
}

std::vector<AnyRef> World::components(Entity entity) const {
    std::vector<AnyRef> found;
    for (const TypeInfo* type : store_.types())
        if (const AnyRef value = component(entity, *type); value.type != nullptr)
            found.push_back(value);
    sort_by_name(found);
    return found;
}

std::vector<const TypeInfo*> World::component_types() const {
    std::vector<const TypeInfo*> found;
    for (const TypeInfo* type : store_.types())
        if (store_.is_component(*type)) found.push_back(type);
    std::ranges::sort(found, {}, &TypeInfo::name);
    return found;
}

void World::panic_missing(std::uint32_t index, std::uint32_t generation,
                          const TypeInfo& type) const {
    const Entity entity{index, generation};
    if (alive(entity))
        panic("entity {} has no {}; use find() where it may be missing", entity.index, type.name);
    panic(
        "cannot get the {} of entity {}, which is dead, or was spawned inside a loop that has not "
        "ended; use find()",
        type.name, entity.index);
}

detail::QueryView World::view(detail::MatcherSource source) const {
    const detail::CachedQuery& query = editor_->query(source);
    // Starting to watch here would make the answer depend on whether this call had been made
    // before.
    for (const TypeInfo* type : query.watched_types())
        require(store_.watches(*type),
                "nothing keeps track of changes to {0}; call watch<{0}>() when the scene is set up",
                type->name);
    // Even a loop over a const world must hold back changes that are made through another
    // reference.
    return {.query = &query, .guarded = const_cast<World*>(this), .now = &store_.epoch};
}

Query<Entity> World::tagged(std::string_view tag) const {
    return Query<Entity>(
        {.query = &editor_->tag_query(tag_type(tag)), .guarded = const_cast<World*>(this)});
}

EntityList World::named(std::string_view name) const {
    return {editor_->indexes().named(name), const_cast<World&>(*this)};
}

EntityList World::children(Entity parent) const {
    return {editor_->indexes().children(parent), const_cast<World&>(*this)};
}

void* World::insert_resource_value(detail::Movable resource) {
    return store_.insert_resource(resource);
}

void World::insert_resource(AnyRef resource) {
    Any copy(resource);
    store_.insert_resource({copy.type(), copy.value()});
}

std::vector<AnyRef> World::resources() const {
    std::vector<AnyRef> found;
    found.reserve(store_.resources.size());
    for (const std::unique_ptr<detail::Resource>& resource : store_.resources)
        found.push_back(resource->value.ref());
    sort_by_name(found);
    return found;
}

void World::remove_resource(const TypeKey& key) {
    std::erase_if(store_.resources, [&](const std::unique_ptr<detail::Resource>& resource) {
        return resource->value.type()->key == &key;
    });
}

void* World::missing_resource(const TypeKey& key) {
    if (const auto& supply = editor_->resource_hooks.on_missing) supply(*this, key);
    detail::Resource* const supplied = store_.find_resource(key);
    if (supplied == nullptr)
        panic("the world has no resource {}; call insert_resource first", key.name());
    return supplied->value.value();
}

void World::make_persistent(const TypeKey& key) {
    detail::Resource& resource = *store_.find_resource(key);
    if (std::exchange(resource.persistent, true)) return;
    if (const auto& notify = editor_->resource_hooks.on_persistent) notify(resource.value.ref());
}

void World::inherit_resources(const World& earlier) {
    for (const std::unique_ptr<detail::Resource>& resource : earlier.store_.resources)
        if (resource->persistent) store_.resource_for(*resource->value.type()) = *resource;
}

void World::send(AnyRef event) {
    editor_->send(event);
}

void World::snapshot(WorldSnapshot& into, detail::Freezer* freezer) const {
    require_no_loop(*editor_, "take a snapshot of");
    // Sets that another world left in it would bring that world's types along on a restore.
    if (std::exchange(into.world_number_, number_) != number_)
        into.copy_ = std::make_unique<detail::StoreCopy>();
    into.copy_->take(store_, freezer);
}

void World::restore(const WorldSnapshot& from) {
    require_no_loop(*editor_, "restore");
    from.copy_->restore(store_);
    editor_->indexes().rebuild();
}

std::uint64_t World::hash() const {
    require_no_loop(*editor_, "hash");
    return detail::hash_store(store_);
}

void World::each_part(detail::PartVisitor visit) const {
    require_no_loop(*editor_, "hash");
    detail::each_part_of(store_, visit);
}

void World::each_value(detail::ValueVisitor visit) const {
    detail::each_value_of(store_, visit);
}

void World::write(ArchiveWriter& writer) const {
    require_no_loop(*editor_, "write");
    detail::write_store(store_, writer);
}

WorldSnapshot::WorldSnapshot() : copy_(std::make_unique<detail::StoreCopy>()) {}
WorldSnapshot::WorldSnapshot(WorldSnapshot&& other) noexcept = default;
WorldSnapshot& WorldSnapshot::operator=(WorldSnapshot&& other) noexcept = default;
WorldSnapshot::~WorldSnapshot() = default;

std::size_t WorldSnapshot::size_bytes() const {
    return copy_->size_bytes();
}

std::size_t WorldSnapshot::heap_bytes() const {
    return copy_->heap_bytes() + detail::heap_size(types_in_file_);
}

void WorldSnapshot::read(ArchiveReader& reader) {
    detail::Store loaded;
    types_in_file_ = detail::read_store(loaded, reader);
    if (!reader.ok()) return;
    copy_ = std::make_unique<detail::StoreCopy>();
    copy_->take(loaded);
    world_number_ = 0;
}

void WorldSnapshot::write(ArchiveWriter& writer) const {
    detail::Store whole;
    copy_->restore(whole);
    detail::write_store(whole, writer);
}

void WorldSnapshot::add_resources_new_since_file(const World& fresh) {
    detail::Store& store = copy_->rest();
    for (const std::unique_ptr<detail::Resource>& resource :
         detail::Editor::of(fresh).store().resources)
        if (const TypeInfo& type = *resource->value.type();
            std::ranges::count(types_in_file_, type.id) == 0 &&
            store.find_resource(*type.key) == nullptr)
            store.resource_for(type) = *resource;
}

}  // namespace loam
