name: harness

on: [push, pull_request]

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # The git repository that harness is installed from.
      HARNESS_FROM: <source>
    steps:
      - uses: actions/checkout@v5

      - name: Find the latest harness
        id: latest
        run: |
          if [ -z "$HARNESS_FROM" ]; then
            echo "::error::Set the repository variable HARNESS_FROM to the git URL of harness (Settings, Secrets and variables, Actions, Variables)."
            exit 1
          fi
          commit=$(git ls-remote --exit-code -- "$HARNESS_FROM" HEAD)
          echo "commit=${commit%%[[:space:]]*}" >> "$GITHUB_OUTPUT"
          echo "$HOME/.local/harness/bin" >> "$GITHUB_PATH"

      - uses: actions/cache/restore@v5
        id: installed
        with:
          path: ~/.local/harness
          key: harness-program-${{ runner.os }}-${{ runner.arch }}-${{ steps.latest.outputs.commit }}

      - name: Install harness
        if: steps.installed.outputs.cache-hit != 'true'
        env:
          COMMIT: ${{ steps.latest.outputs.commit }}
        run: cargo install --locked --git "$HARNESS_FROM" --rev "$COMMIT" --root "$HOME/.local/harness" oj-harness

      - uses: actions/cache/save@v5
        if: steps.installed.outputs.cache-hit != 'true'
        with:
          path: ~/.local/harness
          key: ${{ steps.installed.outputs.cache-primary-key }}

      - uses: actions/cache/restore@v5
        id: builds
        with:
          path: '<cache>'
          key: harness-builds-${{ runner.os }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: harness-builds-${{ runner.os }}-

      # With --strict, a solution fails if its compiler is missing. Install any such compiler here.
      - name: Judge
        working-directory: '<folder>'
        run: harness run --strict

      # Saved after a failure too, when the next run is likely to come soon.
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() && steps.builds.outcome == 'success' }}
        with:
          path: '<cache>'
          key: ${{ steps.builds.outputs.cache-primary-key }}
