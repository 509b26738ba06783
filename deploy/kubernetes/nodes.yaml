# A StatefulSet only for its fixed names, which the proxy lists. A node keeps nothing itself.
apiVersion: v1
kind: Service
metadata:
  name: nodes
spec:
  clusterIP: None
  # A node that has lost the database must stay reachable, to tell its pupils so.
  publishNotReadyAddresses: true
  selector: {app: node}
  ports: [{port: 8080}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: node
spec:
  serviceName: nodes
  replicas: 3
  # Time for the proxy to find a new node before the next one is stopped.
  minReadySeconds: 40
  selector:
    matchLabels: {app: node}
  template:
    metadata:
      labels: {app: node}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: node}
      containers:
        - name: chalkade
          image: chalkade
          args: [serve, --config, /etc/chalkade/node.toml, --threads, "2"]
          env:
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: database, key: POSTGRES_PASSWORD}
          resources:
            requests: {cpu: "2", memory: 1Gi}
          # A first start after an upgrade migrates the database.
          startupProbe:
            httpGet: {path: /healthz, port: 8080}
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /healthz, port: 8080}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: configuration, mountPath: /etc/chalkade}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - {name: configuration, configMap: {name: node}}
        - {name: scratch, emptyDir: {}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: node
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: node}
