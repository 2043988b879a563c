#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <span>
#include <vector>

namespace hanoi {

/// A list whose copies cost nothing, so that another thread can save a long history while the game goes on.
/// Copies share their items. The original adds to the end in place, which no copy can see; any other change to shared
/// items copies them first.
template <typename Item>
class SharedList {
public:
    SharedList() = default;
    SharedList(const SharedList& other) : m_store(other.m_store), m_items(other.m_items) {}
    SharedList(SharedList&& other) noexcept { swap(other); }
    ~SharedList() = default;

    SharedList& operator=(SharedList other) noexcept {
        swap(other);
        return *this;
    }

    [[nodiscard]] std::span<const Item> items() const { return m_items; }
    [[nodiscard]] std::size_t size() const { return m_items.size(); }
    [[nodiscard]] bool empty() const { return m_items.empty(); }
    [[nodiscard]] const Item& back() const { return m_items.back(); }
    const Item& operator[](std::size_t index) const { return m_items[index]; }
    bool operator==(const SharedList& other) const { return std::ranges::equal(m_items, other.m_items); }

    void push_back(Item item) { // NOLINT(readability-identifier-naming): as in std::vector
        if (!m_isOriginal || m_store->size() == m_store->capacity())
            moveToNewStore(size());
        m_store->push_back(std::move(item));
        m_items = *m_store;
    }

    /// Keeps the first `count` items, which must exist.
    void truncate(std::size_t count) {
        if (count == size())
            return;
        if (m_isOriginal && m_store.use_count() == 1) {
            // The thread that dropped the last copy has finished reading.
            std::atomic_thread_fence(std::memory_order_acquire);
            m_store->erase(m_store->begin() + static_cast<std::ptrdiff_t>(count), m_store->end());
            m_items = *m_store;
        } else {
            moveToNewStore(count);
        }
    }

private:
    void moveToNewStore(std::size_t count) {
        auto store = std::make_shared<std::vector<Item>>();
        store->reserve((2 * count) + 1);
        store->assign(m_items.begin(), m_items.begin() + static_cast<std::ptrdiff_t>(count));
        m_store = std::move(store);
        m_items = *m_store;
        m_isOriginal = true;
    }

    void swap(SharedList& other) noexcept {
        std::swap(m_store, other.m_store);
        std::swap(m_items, other.m_items);
        std::swap(m_isOriginal, other.m_isOriginal);
    }

    std::shared_ptr<std::vector<Item>> m_store;
    std::span<const Item> m_items;
    bool m_isOriginal = false;
};

} // namespace hanoi
