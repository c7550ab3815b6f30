/**
 * Scripts for a model of timings. No package tests each term against its own error where cells are
 * empty and groups of runs differ in noise, so these do the algebra, and then test the pairs.
 */
import { CONTENDER_COLUMNS } from '#core/run/samples-csv.ts';
import { OBSERVATIONS_FILE, predictors, quoted, type Recipe } from './recipe.ts';

const ON_ERRORS =
  'Each term is tested against how far its own effect varies between independent repeats.';
const ON_GROUPS =
  'Repeats that timed the same combinations form a group, with variances of its own.';
const ON_DF = "Huynh and Feldt's correction of the degrees of freedom, for unequal noise.";
const ON_PAIRS = 'Contenders that did the same work: paired t-tests, adjusted by Holm.';

/** The factors that name a contender, those that name its work, and those fixed in a replicate. */
function factorLists({ crossed, blocks, replicate, split }: Recipe): string[] {
  const factors = [...crossed, ...blocks].filter((name) => name !== replicate);
  return [
    factors.filter((name) => CONTENDER_COLUMNS.includes(name)),
    factors.filter((name) => !CONTENDER_COLUMNS.includes(name)),
    split?.terms.filter(({ length }) => length === 1).flat() ?? [],
  ].map(quoted);
}

export function timingsInPython(recipe: Recipe): string {
  const { response, log, crossed, blocks, replicate, depth, type } = recipe;
  const [contender, work, between] = factorLists(recipe);
  const additive = blocks.filter((name) => name !== replicate).map((name) => `("${name}",)`);
  return `from itertools import combinations
import numpy as np, pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests
d = pd.read_csv("${OBSERVATIONS_FILE}", dtype=str, keep_default_na=False)
y, unit = ${log ? `np.log(d["${response}"].astype(float))` : `d["${response}"].astype(float)`}, d["${replicate}"]
contender, work, between = [${contender}], [${work}], [${between}]
terms = [${additive.join(', ')}] + [c for n in range(${depth}) for c in combinations([${quoted(crossed)}], n + 1)]
def label(names): return d[names].apply(" ".join, axis=1) if names else pd.Series("", d.index)
def columns(term):
    x = np.ones((len(d), 1))
    for name in term:
        levels = pd.get_dummies(d[name]).to_numpy(float)
        x = np.einsum("ri,rj->rij", x, levels[:, 1:] - levels[:, :1]).reshape(len(d), -1)
    return x
def basis(x):
    u, lengths, _ = np.linalg.svd(x, full_matrices=False)
    return u[:, lengths > 1e-7]
# ${ON_GROUPS}
cell = label(contender + work)
group = cell.groupby(unit).transform(lambda cells: "|".join(sorted(cells)))
deviation = (y - y.groupby([group, cell]).transform("mean")).to_numpy()
# ${ON_ERRORS}
print("term SS df F df1 df2 p")
for term in terms:
    others = [t for t in terms if ${type === 2 ? 'not set(term) <= set(t)' : 't != term'}]
    if not set(term) <= set(between): others.append(("${replicate}",))
    rest, x = basis(np.hstack([columns(t) for t in [(), *others]])), columns(term)
    q = basis(x - rest @ (rest.T @ x))
    ss, df = ((q.T @ (y - y.mean())) ** 2).sum(), q.shape[1]
    if df == 0: continue
    total, squares, uncertainty = np.zeros((df, df)), 0, 0
    for _, own in pd.DataFrame(q * deviation[:, None]).groupby(group):
        u = own.groupby(unit).sum().to_numpy()
        n, v = len(u), u.T @ u * len(u) / (len(u) - 1)
        if v.trace() == 0: continue
        # ${ON_DF}
        seen = v.trace() ** 2 / (v * v).sum()
        own_squares = v.trace() ** 2 / np.clip((n * seen - 2) / max(n - 1 - seen, 1e-9), 1, df)
        squares += own_squares + 2 * (v * total).sum()
        uncertainty += own_squares / (n - 1)
        total += v
    f, df1, df2 = ss / total.trace(), min(df, total.trace() ** 2 / squares), total.trace() ** 2 / uncertainty
    print(":".join(term), ss, df, f, df1, df2, stats.f.sf(f, df1, df2))
# ${ON_PAIRS}
for name, own in pd.DataFrame({"y": y, "unit": unit, "who": label(contender)}).groupby(label(work)):
    wide = own.pivot(index="unit", columns="who", values="y")
    gaps = {pair: (wide[pair[1]] - wide[pair[0]]).dropna() for pair in combinations(wide, 2)}
    gaps = {pair: gap for pair, gap in gaps.items() if len(gap) > 1}
    if not gaps: continue
    adjusted = multipletests([stats.ttest_1samp(gap, 0).pvalue for gap in gaps.values()], method="holm")[1]
    for ((a, b), gap), p in zip(gaps.items(), adjusted):
        print(name, ":", b, "${log ? '/' : '-'}", a, "=", ${log ? 'np.exp(gap.mean())' : 'gap.mean()'}, "p =", p)`;
}

export function timingsInR(recipe: Recipe): string {
  const { response, log, blocks, replicate, type } = recipe;
  const [contender, work, between] = factorLists(recipe);
  const formula = predictors({ ...recipe, blocks: blocks.filter((b) => b !== replicate) }, '^');
  return `d <- read.csv("${OBSERVATIONS_FILE}", colClasses = "character", na.strings = NULL, encoding = "UTF-8")
y <- ${log ? `log(as.numeric(d$${response}))` : `as.numeric(d$${response})`}; unit <- d$${replicate}
contender <- c(${contender}); work <- c(${work}); between <- c(${between})
options(contrasts = c("contr.sum", "contr.poly"), digits = 10)
model <- terms(~ ${formula})
x <- model.matrix(model, d); has <- attr(model, "factors") > 0; of <- attr(x, "assign")
label <- function(names) if (length(names)) do.call(paste, unname(d[names])) else rep("all", nrow(d))
# ${ON_GROUPS}
cell <- label(c(contender, work))
group <- ave(cell, unit, FUN = function(cells) paste(sort(cells), collapse = "|"))
deviation <- y - ave(y, group, cell)
# ${ON_ERRORS}
cat("term SS df F df1 df2 p\\n")
for (k in seq_len(ncol(has))) {
  others <- ${type === 2 ? 'which(!apply(has[has[, k], , drop = FALSE], 2, all))' : 'seq_len(ncol(has))[-k]'}
  rest <- x[, of %in% c(0, others), drop = FALSE]
  if (!all(rownames(has)[has[, k]] %in% between)) rest <- cbind(rest, model.matrix(~unit))
  s <- svd(qr.resid(qr(rest), x[, of == k, drop = FALSE])); q <- s$u[, s$d > 1e-7, drop = FALSE]
  df <- ncol(q); if (df == 0) next
  ss <- sum(crossprod(q, y - mean(y))^2); total <- matrix(0, df, df); squares <- 0; uncertainty <- 0
  for (rows in split(seq_along(y), group)) {
    u <- rowsum(q[rows, , drop = FALSE] * deviation[rows], unit[rows])
    n <- nrow(u); v <- crossprod(u) * n / (n - 1); trace <- sum(diag(v)); if (trace == 0) next
    # ${ON_DF}
    seen <- trace^2 / sum(v * v)
    own <- trace^2 / min(df, max(1, (n * seen - 2) / max(n - 1 - seen, 1e-9)))
    squares <- squares + own + 2 * sum(v * total); uncertainty <- uncertainty + own / (n - 1); total <- total + v
  }
  trace <- sum(diag(total)); f <- ss / trace; df1 <- min(df, trace^2 / squares); df2 <- trace^2 / uncertainty
  cat(colnames(has)[k], ss, df, f, df1, df2, pf(f, df1, df2, lower.tail = FALSE), "\\n")
}
# ${ON_PAIRS}
for (rows in split(seq_along(y), label(work))) {
  wide <- tapply(y[rows], list(unit[rows], label(contender)[rows]), mean); if (ncol(wide) < 2) next
  pairs <- combn(colnames(wide), 2, simplify = FALSE)
  gaps <- lapply(pairs, function(pair) na.omit(wide[, pair[2]] - wide[, pair[1]]))
  p <- p.adjust(sapply(gaps, function(gap) if (length(gap) > 1) t.test(gap)$p.value else NA), "holm")
  for (i in which(!is.na(p))) cat(label(work)[rows[1]], ":", pairs[[i]][2], "${log ? '/' : '-'}", pairs[[i]][1], "=", ${log ? 'exp(mean(gaps[[i]]))' : 'mean(gaps[[i]])'}, "p =", p[i], "\\n")
}`;
}
