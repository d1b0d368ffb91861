"""Random chat commands, written from BCDice's notation and not from our grammar."""

OPERATORS = [">=", "<=", ">", "<", "=", "<>", "!=", "==", "=>", "=<"]


class Commands:
    def __init__(self, rng):
        self.rng = rng

    def pick(self, *options):
        return self.rng.choice(options)

    def maybe(self, text, chance=0.5):
        return text if self.rng.random() < chance else ""

    def some(self, make, joiner="", most=3):
        return joiner.join(str(make()) for _ in range(self.rng.randint(1, most)))

    def number(self, low=0, high=20):
        value = self.rng.randint(low, high)
        return f"({value + 2}-2)" if self.rng.random() < 0.1 else str(value)

    def arithmetic(self, leaf=None, depth=2):
        leaf = leaf or self.number
        if depth == 0 or self.rng.random() < 0.3:
            return self.maybe(self.pick("-", "+", "--"), 0.15) + leaf()
        left = self.arithmetic(leaf, depth - 1)
        if self.rng.random() < 0.25:
            text = f"{left}/{self.pick(2, 3, 4, -2, 7)}{self.pick('', 'U', 'C', 'R', 'F')}"
        else:
            text = left + self.pick("+", "-", "*") + self.arithmetic(leaf, depth - 1)
        return f"({text})" if self.rng.random() < 0.25 else text

    def target(self, low=0, high=20, chance=0.6):
        return self.maybe(self.pick(*OPERATORS) + self.number(low, high) + self.maybe("+1", 0.1), chance)

    def modifier(self):
        return self.maybe(self.some(lambda: self.pick("+", "-") + str(self.rng.randint(0, 12))), 0.7)

    def dice(self):
        keep = self.pick("MAX", "MIN", self.pick("KH", "KL", "DH", "DL") + self.maybe(self.number(0, 5), 0.8))
        sides = self.pick("6", "6", "10", "20", "4", "1", "(2*4)", "1000")
        plain = self.pick(f"D{sides}", *[f"{self.number(0, 6)}D{self.pick(sides, sides, '66', '')}"] * 4)
        return plain + self.maybe(keep, 0.2)

    def sum(self):
        terms = self.arithmetic(lambda: self.pick(self.dice, self.number)())
        text = self.pick(self.dice(), f"{self.dice()}+{terms}", f"{terms}-{self.dice()}", "1D100", "-" + self.dice())
        return text + self.pick(self.target(), self.target(), self.target(), ">=?", f">={self.arithmetic()}")

    def pools(self, letter):
        return self.some(lambda: f"{self.number(0, 6)}{letter}{self.pick(6, 8, 10)}", "+")

    def scatter(self):
        return self.pools("B") + self.target(1, 8)

    def tally(self):
        return f"{self.number(1, 15)}T{self.pick('Y', 'Z')}{self.number(1, 20)}"

    def reroll(self):
        pools, target = self.pools("R"), self.maybe(self.pick(">=5", ">4", "=6"), 0.7)
        again = self.pick("6", ">=5", ">5", "<2", "<=2", "=3")
        return self.pick(f"{pools}[{again}]{target}", f"{pools}{target}@{again}", pools + self.pick(">=5", "<3", "=1"))

    def open_ended(self):
        pools, threshold, rest = self.pools("U"), self.number(4, 9), self.modifier() + self.target()
        return self.pick(f"{pools}[{threshold}]{rest}", f"{pools}{rest}@{threshold}")

    def calculation(self):
        return self.pick("C({})", "C{}").format(self.arithmetic(depth=3))

    def d66(self):
        return "D66" + self.pick("", "A", "S", "D", "N")

    def choice(self):
        items = self.rng.sample(["剣", "Bow", "ｘ２", "3", "<b>", "1d6", "杖＋１", "S"], self.rng.randint(3, 6))
        listed = self.pick(",".join(items), " , ".join(items), "2-9", "a-f", "B-E", "long sword,,盾, 弓")
        return f"choice{self.pick('', '', 1, 2, 3)}" + self.pick(f"[{listed}]", f"({listed})", " " + " ".join(items))

    def double_cross(self):
        pool, critical, modifier = self.number(0, 15), self.number(4, 12), self.modifier()
        forms = [critical + modifier, f"{modifier}@{critical}", f"@{critical}{modifier}", modifier, f"{critical}+7/2U"]
        return f"{pool}DX{self.pick(*forms)}{self.maybe('>=' + self.number(0, 40))}"

    def yggdrasill(self):
        # No HCFT: the JavaScript port keeps the half of an odd total, and then finds no first aid for it.
        word = self.pick("CF{}", "HCF{}", "CF{}T").format(self.pick("", "", "L", "G"))
        first = self.pick(self.number(), self.number(), "-3", "+4", "1D6")
        more = self.modifier() + self.maybe(self.pick("+1D6", "+-2", "+0D6", "--1", "+2D"), 0.4)
        check = f"{word}{first}+{self.number(1, 4)}D6{more}"
        runaway = f"RA{self.pick(50, 70, 70, 90, 110, 120, 130, 140, 150)}"
        return self.pick(*[check] * 6, *[f"TREAT{self.rng.randint(-2, 20)}"] * 2, runaway, "DOWN", "GUKI", "COND")

    def kakuseihen(self):
        return self.pick("1D100", "1D100", "D100", "(1D100)") + "<=" + self.number(0, 120) + self.maybe("-20", 0.2)

    def night_wizard(self):
        def sums():
            return self.some(lambda: self.rng.randint(1, 13), ",")

        target = self.maybe(self.pick(">=", ">=", ">", "=") + str(self.rng.randint(0, 30)))
        if self.rng.random() < 0.3:
            values = f"{self.rng.randint(-3, 15)}{self.modifier()}{self.maybe(',2' + self.modifier())}"
            return f"2R6M[{values}]{self.maybe(f'C[{sums()}]')}{self.maybe(f'F[{sums()}]')}{target}"
        options = self.maybe("@" + sums()) + self.maybe("#" + sums()) + self.maybe(f"${self.rng.randint(0, 4)}")
        base = self.pick("", "0", "-2", "+7", self.number(), self.number())
        return f"{base}NW{self.modifier()}{options}{self.modifier()}{target}"

    def line(self, system):
        common = [*[self.sum] * 4, self.scatter, self.reroll, self.open_ended, self.calculation, self.d66, self.choice]
        common.append(self.tally)
        own = {
            "DoubleCross": self.double_cross,
            "Yggdrasill": self.yggdrasill,
            "ShinMegamiTenseiKakuseihen": self.kakuseihen,
            "NightWizard": self.night_wizard,
        }
        command = own[system]() if system in own and self.rng.random() < 0.7 else self.pick(*common)()
        command = command.lower() if self.rng.random() < 0.4 else command
        repeat = self.maybe(f"{self.pick('x', 'X', 'rep', 'repeat')}{self.rng.randint(1, 3)} ", 0.1)
        comment = self.maybe(self.pick(" 攻撃", " 2度目の攻撃", " (hit)", " <知覚>", " - sneak", " [1回目]"), 0.2)
        return self.maybe("S", 0.05) + repeat + self.maybe(self.pick("S", "s"), 0.1) * bool(repeat) + command + comment
