#pragma once

#include <QAbstractListModel>
#include <QQmlEngine>

namespace hanoi {

/// A list model whose rows are worked out when a view asks for them. Its views keep their delegates and their place.
class RowsModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return m_roles; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

protected:
    explicit RowsModel(const QByteArrayList& roles, QObject* parent = nullptr);

    /// One value for each role, in their order. `index` is below available().
    [[nodiscard]] virtual QVariantList row(int index) const = 0;
    [[nodiscard]] virtual int available() const = 0;

    /// Tells the views that any row may have changed, and how many there are.
    void refresh();

private:
    QHash<int, QByteArray> m_roles;
    int m_rows = 0;
};

} // namespace hanoi
