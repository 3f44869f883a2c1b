#include "views/Theme.h"

#include <QAccessible>
#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace ringside {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& alternate) {
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, alternate);
    palette.setColor(QPalette::Highlight, 0x2a72c0);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, Colours(palette).accent);
    palette.setColor(QPalette::PlaceholderText, Qt::gray);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, Qt::gray);
    // So that it holds whole on one widget too.
    palette.setResolveMask(~QPalette::ResolveMask{0});
    return palette;
}

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString name) : m_name(std::move(name)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        paintIcon(*painter, m_name, rect, QApplication::palette().color(QPalette::WindowText));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_name); }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIconEngine(name));
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& rect, const QColor& currentColor) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return;
    QSvgRenderer renderer(file.readAll().replace("currentColor", currentColor.name().toLatin1()));
    QRectF square(QPointF(), QSizeF(1, 1).scaled(rect.size(), Qt::KeepAspectRatio));
    square.moveCenter(rect.center());
    renderer.render(&painter, square);
}

QColor mixed(const QColor& base, const QColor& other, double share) {
    const auto blend = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {blend(base.red(), other.red()), blend(base.green(), other.green()),
            blend(base.blue(), other.blue())};
}

Colours::Colours(const QPalette& palette)
    : isDark(palette.color(QPalette::Base).lightness() < 128),
      base(palette.color(QPalette::Active, QPalette::Base)),
      text(palette.color(QPalette::Active, QPalette::Text)),
      quiet(mixed(base, text, isDark ? 0.74 : 0.64)),
      line(mixed(base, text, 0.36)),
      accent(isDark ? 0x6cb2ff : 0x1763b8),
      good(isDark ? 0x5fd08a : 0x17753d),
      bad(isDark ? 0xff8a7a : 0xb83227),
      gold(isDark ? 0xf5c451 : 0xa86f00) {}

QColor Colours::seat(int index) const {
    static constexpr std::array hues{211, 27, 142, 288, 352, 182, 48, 250, 88, 322};
    return QColor::fromHsl(hues[index % hues.size()], 190, isDark ? 165 : 100);
}

QPalette lightPalette() {
    return paletteOf(0xefefef, Qt::white, 0xf7f7f7);
}

QPalette darkPalette() {
    return paletteOf(0x40444b, 0x1f2124, 0x27292d);
}

QFont sizedFont(QFont font, double pixels, bool bold) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    // Hinted text changes its width with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawElided(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text) {
    const QString shown = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, rect.width() + 0.5);
    painter.drawText(
        rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

void drawShrunk(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text) {
    const QFont original = painter.font();
    const double excess = QFontMetricsF(original).horizontalAdvance(text) / std::max(rect.width(), 1.0);
    if (excess > 1)
        painter.setFont(
            sizedFont(original, std::floor(QFontInfo(original).pixelSize() / excess), original.bold()));
    painter.drawText(
        rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, text);
    painter.setFont(original);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    label->setFont(font);
    return label;
}

void showNote(QLabel& label, const QString& text, const QColor& colour) {
    QPalette palette;
    palette.setColor(QPalette::WindowText, colour);
    label.setPalette(palette);
    label.setText(text);
    // Showing a label that has no parent yet would open it as a window.
    if (text.isEmpty() || label.parentWidget())
        label.setHidden(text.isEmpty());
}

void nameFocusProxy(QWidget& field) {
    field.focusProxy()->setAccessibleName(
        QAccessible::queryAccessibleInterface(&field)->text(QAccessible::Name));
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace ringside
