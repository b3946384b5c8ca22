from playwright.sync_api import Page

from .server import ROOT

_RUN = """async (rules) => {
  document.querySelector("dialog[open]")?.getAnimations().forEach((rise) => rise.finish());
  // The slowest rule of all, `region`, is never more than moderate.
  const chosen = rules.length ? { runOnly: rules } : { rules: { region: { enabled: false } } };
  return (await axe.run({ resultTypes: ["violations"], preload: false, ...chosen })).violations;
}"""


def serious_faults(page: Page, *rules: str) -> list[str]:
    """What axe finds wrong with the page, by these rules or all, if it is serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text() + ";0")
    return [
        f"{fault['id']} at {node['target']}: {node['failureSummary']}"
        for fault in page.evaluate(_RUN, list(rules))
        if fault["impact"] in {"serious", "critical"}
        for node in fault["nodes"]
    ]
