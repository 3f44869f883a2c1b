#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QLabel;
class QPainter;

namespace ringside {

/// An icon of resources/icons. Its `currentColor` follows the palette's text.
QIcon icon(const QString& name);
void paintIcon(QPainter& painter, const QString& name, const QRectF& rect, const QColor& currentColor);

/// `share` of `other`, and the rest `base`.
QColor mixed(const QColor& base, const QColor& other, double share);

/// Colours with a meaning, readable on `palette`'s base. None is ever the only sign of what it means.
struct Colours {
    explicit Colours(const QPalette& palette);

    QColor seat(int index) const;

    bool isDark;
    QColor base;
    QColor text;
    QColor quiet;
    QColor line;
    QColor accent;
    QColor good;
    QColor bad;
    QColor gold;
};

QPalette lightPalette();
QPalette darkPalette();

QFont sizedFont(QFont font, double pixels, bool bold = false);
/// Draws one line, elided if it is too long.
void drawElided(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text);
/// Draws one line, in smaller type if it is too long: for numbers, which must stay exact.
void drawShrunk(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text);

/// A wrapping label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
/// The same in bold, `scale` times the usual size.
QLabel* headingLabel(const QString& text = {}, double scale = 1);

/// Shows `text` in `colour`, or hides the label if there is none.
void showNote(QLabel& label, const QString& text, const QColor& colour);

/// Gives the part of `field` that takes the focus the name that its label gives the whole.
void nameFocusProxy(QWidget& field);

/// For buttons and menus, where an ampersand marks a shortcut.
QString withoutMnemonic(QString text);

} // namespace ringside
