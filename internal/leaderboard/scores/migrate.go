//go:build !js

package scores

import (
	"context"
	"database/sql"
	_ "embed"
	"fmt"
)

//go:embed schema1.sql
var schema1 string

//go:embed schema2.sql
var schema2 string

// migration leads from one version of the tables to the next.
type migration struct {
	script string
	// finish, unless nil, does what SQL cannot.
	finish func(context.Context, *sql.Tx) error
}

// migrations returns them all, in order. One that has been released is never edited.
func migrations() []migration { return []migration{{schema1, nil}, {schema2, rememberStoredStarts}} }

// migrate runs the migrations that a database lacks: all of them, or none.
func migrate(ctx context.Context, kind database) error {
	db, err := kind.open()
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := begin(ctx, db, nil, kind.beforeMigrating)
	if err != nil {
		return err
	}
	defer rollBack(tx)

	if _, err := tx.ExecContext(ctx, "CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)"); err != nil {
		return err
	}
	var version int
	if err := tx.QueryRowContext(ctx, "SELECT COALESCE(MAX(version), 0) FROM migrations WHERE version > 0").Scan(&version); err != nil {
		return err
	}
	steps := migrations()
	if version > len(steps) {
		return fmt.Errorf("the database is from a newer server: it has version %d, and this server knows up to %d", version, len(steps))
	}
	for _, step := range steps[version:] {
		version++
		script := fmt.Sprintf("%s INSERT INTO migrations VALUES (%d);", kind.dialect.Replace(step.script), version)
		_, err := tx.ExecContext(ctx, script)
		if err == nil && step.finish != nil {
			err = step.finish(ctx, tx)
		}
		if err != nil {
			return fmt.Errorf("migrating to version %d: %w", version, err)
		}
	}
	return tx.Commit()
}
