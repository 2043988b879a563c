import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

TestCase {
    name: "Theme"

    function linear(colour) {
        return [colour.r, colour.g, colour.b].map(value => value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
    }

    function apply(matrix, vector) {
        return matrix.map(row => row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2]);
    }

    // As WCAG 2 defines it.
    function contrast(one, other) {
        const [first, second] = [one, other].map(colour => apply([[0.2126, 0.7152, 0.0722]], linear(colour))[0] + 0.05);
        return Math.max(first / second, second / first);
    }

    function lab(rgb) {
        const [x, y, z] = apply([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]], rgb).map(value => Math.cbrt(Math.max(value, 0.009)));
        return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
    }

    function test_theFormulaGivesThePublishedExtremes() {
        fuzzyCompare(contrast(Qt.rgba(0, 0, 0), Qt.rgba(1, 1, 1)), 21, 0.01);
        fuzzyCompare(contrast(Qt.color("#767676"), Qt.rgba(1, 1, 1)), 4.54, 0.01);
    }

    function test_textMeetsAA_data() {
        return [{"tag": "light"}, {"tag": "dark"}];
    }

    function test_textMeetsAA(row) {
        App.preferences.theme = row.tag;
        compare(Theme.dark, row.tag === "dark");
        const check = (ink, paper, what) => verify(contrast(ink, paper) >= 4.5, `${what}: ${contrast(ink, paper)}`);
        for (const ink of ["ink", "muted", "accent", "warning", "keyword"]) {
            for (const paper of ["window", "card", "well", "hover", "tint", "warningTint"])
                check(Theme[ink], Theme[paper], `${ink} on ${paper}`);
        }
        check(Theme.accentInk, Theme.accent, "a primary button");
        check(Theme.card, Theme.accent, "the active call");
        for (let disk = 1; disk <= Theme.diskColors.length; ++disk) {
            check(Theme.diskInk, Theme.diskColor(disk), `disk ${disk}`);
            check(Theme.ink, Theme.dimmedDiskColor(disk), `dimmed disk ${disk}`);
        }
    }

    // The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity.
    function test_neighbouringDisksDiffer_data() {
        return [
            {"tag": "typical", "eye": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]},
            {"tag": "protanopia", "eye": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]},
            {"tag": "deuteranopia", "eye": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]},
            {"tag": "tritanopia", "eye": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]}
        ];
    }

    function test_neighbouringDisksDiffer(row) {
        for (let disk = 1; disk < 64; ++disk) {
            const [one, other] = [disk, disk + 1].map(number => lab(apply(row.eye, linear(Theme.diskColor(number)))));
            const difference = Math.hypot(...one.map((value, index) => value - other[index]));
            verify(difference >= 18, `disks ${disk} and ${disk + 1} differ by ${difference}`);
        }
    }
}
